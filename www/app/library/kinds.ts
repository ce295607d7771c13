/**
 * The catalogue's shelves, by the `kind` of their entries. `message` is the id of the shelf's name, and with `-meaning`
 * after it that of its description. `chosen` are the patterns that stand for the shelf when Patterns opens.
 */
export const KINDS: Record<string, { message: string; chosen: string[] }> = {
  "Still lifes": { message: "shelf-still-lifes", chosen: ["Block", "Eater 1"] },
  Oscillators: { message: "shelf-oscillators", chosen: ["Blinker", "Pulsar", "Kok's galaxy", "Pentadecathlon"] },
  Spaceships: { message: "shelf-spaceships", chosen: ["Glider", "Lightweight spaceship", "Weekender", "Copperhead"] },
  Guns: { message: "shelf-guns", chosen: ["Gosper glider gun", "Simkin glider gun"] },
  Methuselahs: { message: "shelf-methuselahs", chosen: ["R-pentomino", "Acorn"] },
  Growth: { message: "shelf-growth", chosen: ["Space rake", "Ten-cell seed"] },
  Parts: { message: "shelf-parts", chosen: ["Snark", "Fx77"] },
  Assorted: { message: "shelf-assorted", chosen: [] },
  "Other rules": { message: "shelf-other-rules", chosen: ["HighLife replicator", "Brian's Brain glider"] },
};
