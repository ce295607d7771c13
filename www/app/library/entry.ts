// A pattern of the catalogue, as tools/catalogue builds it, and its text as a pattern file.

export interface Entry {
  name: string;
  /** Other names to find it by. */
  also?: string;
  /** The names of the listed patterns that are this one again. */
  aliases?: string[];
  /** Its shelf, one of `KINDS`. */
  kind: string;
  /** What it does when it is run alone. */
  behaviour: "still life" | "oscillator" | "spaceship" | "gun" | "methuselah" | "growing" | "other";
  /** What a part does with a signal. It `turns` a glider by some `degrees`, and `takes` some generations to give a Herschel. */
  does?: "eats" | "turns" | "conducts" | "converts";
  degrees?: number;
  takes?: number;
  about?: string;
  /** Its discoverer, and perhaps the date. */
  by?: string;
  /** The last part of the address of its page in LifeWiki. */
  wiki?: string;
  /** Given only if it is not Life on the plane. */
  rule?: string;
  /** RLE without a header. */
  cells: string;
  population: number;
  width: number;
  height: number;
  /** The generations in which it comes back, or else in which it `gains` so many cells. */
  period?: number;
  gains?: number;
  /** Such as `c/4 diagonal`. */
  speed?: string;
  /** Right and down, in one period. */
  moves?: [number, number];
  apgcode?: string;
  settlesAfter?: number;
  diesAfter?: number;
  /** A round number of generations after which it is still restless. */
  lastsOver?: number;
}

/** An eater is a still life, and is on the shelf of parts too. */
export const shelvesOf = ({ kind, does }: Entry): string[] => (does ? [kind, "Parts"] : [kind]);

export const LIFEWIKI = "https://conwaylife.com/wiki/";

/** Its page, or else a search for its name. */
export function wikiOf({ wiki, name }: Entry): string {
  return LIFEWIKI + (wiki ?? `Special:Search?search=${encodeURIComponent(name)}`);
}

/** `script` is lines of LifeViewer's commands. */
export function sourceOf(entry: Entry, script: string[] = []): string {
  const lines = [
    `#N ${entry.name}`,
    entry.by && `#O ${entry.by}`,
    entry.about && `#C ${entry.about}`,
    entry.wiki && `#C ${wikiOf(entry)}`,
    ...script.map((commands) => `#C [[ ${commands} ]]`),
    `x = ${entry.width}, y = ${entry.height}, rule = ${entry.rule ?? "B3/S23"}`,
    entry.cells,
  ];
  return lines.filter(Boolean).join("\n");
}
