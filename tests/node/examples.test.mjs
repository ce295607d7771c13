// Each example in the Rule dialog does what its sentence says.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { init, Universe } from "../../pkg/index.js";

await init();
const examples = Object.values(
  JSON.parse(readFileSync(new URL("../../www/app/dialogs/rules.json", import.meta.url))),
).flat();

function open({ rule, cells, soup, board }) {
  if (cells) return Universe.parse(`x = 0, y = 0, rule = ${rule}\n${cells}`, { marks: true });
  const universe = new Universe(rule + board);
  universe.fill(...Object.values(universe.board), { density: soup, seed: 1 });
  return universe;
}

const after = (universe, generations) => (universe.step(generations), universe);
const population = (universe) => Number(universe.population);
const states = (universe) => [...universe.read(...Object.values(universe.board ?? universe.bounds()))];
const share = (list, test) => list.filter(test).length / list.length;
const density = (universe) => share(states(universe), Boolean);
/** The share of cells that differ from the cell before them. It is a half in noise, and less in smooth shapes. */
const roughness = (universe) => share(states(universe), (state, at, all) => Boolean(state) !== Boolean(all[at - 1]));
const row = (universe, y, x, width) => universe.read(x, y, width, 1).join("");

/** Whether one of some small soups leaves a spaceship that passes a test. */
function hasShip({ rule }, isWanted, { side = 16, generations = 400 } = {}) {
  for (let seed = 0; seed < 3000; seed++) {
    const soup = new Universe(rule);
    soup.fill(0, 0, side, side, { seed });
    const codes = after(soup, generations).census();
    soup.free();
    const ships = codes.filter(({ apgcode }) => apgcode?.startsWith("xq"));
    if (ships.some(({ apgcode }) => isWanted(Universe.parse(`Rule: ${rule}\n${apgcode}`).identify()))) return true;
  }
  return false;
}

const countsShips = (universe) => universe.census().some(({ name }) => name?.startsWith("spaceship"));
const smooths = (universe) => roughness(after(universe, 200)) < 0.1 && density(universe) > 0.2;
const isAlive = (universe, { x, y }) => universe.get(x, y) === 1;

const CLAIMS = {
  "Conway's Life": (soup) => density(after(soup, 2000)) < 0.05 && population(soup) > 0,
  HighLife: (seed) => population(after(seed.clone(), 12)) === 2 * population(seed),
  "Day & Night"(soup) {
    const inverse = soup.clone();
    inverse.write(
      ...Object.values(soup.board),
      Uint8Array.from(states(soup), (state) => 1 - state),
    );
    const other = states(after(inverse, 50));
    return states(after(soup, 50)).every((state, at) => state !== other[at]);
  },
  Seeds: (seed) => population(after(seed, 500)) > 50_000,
  "Life without Death"(seed) {
    const cells = [...after(seed, 200).cells()];
    after(seed, 300);
    return population(seed) > 3 * cells.length && cells.every(([x, y]) => isAlive(seed, { x, y }));
  },
  Maze(seed) {
    const middle = (universe) => [...universe.read(-40, -40, 80, 80)];
    const [walls, later] = [middle(after(seed, 500)), middle(after(seed, 1))];
    return Math.abs(share(walls, Boolean) - 0.55) < 0.1 && share(walls, (state, at) => state === later[at]) > 0.99;
  },
  Morley: (_, example) => hasShip(example, ({ dx, dy, period }) => period / Math.max(Math.abs(dx), Math.abs(dy)) > 4),
  "2x2"(_, { rule }) {
    const blocks = after(Universe.parse(`x = 0, y = 0, rule = ${rule}\n12o$12o$2o4b2o$2o4b2o!`), 2);
    const cells = [...blocks.cells()];
    return cells.length > 0 && cells.every(([x, y]) => blocks.get(x ^ 1, y) && blocks.get(x, y ^ 1));
  },
  Diamoeba: (soup) => roughness(after(soup, 100)) < 0.2 && states(soup).join() !== states(after(soup, 2)).join(),
  Anneal: smooths,
  Replicator: (seed) => population(after(seed.clone(), 8)) === 8 * population(seed),
  tlife: (_, example) => hasShip(example, ({ apgcode }) => apgcode !== "xq4_153"),
  LeapLife: (_, example) => hasShip(example, ({ dx, dy }) => [Math.abs(dx / dy), Math.abs(dy / dx)].includes(2)),
  "Just Friends"(_, { rule }) {
    const next = (cells) => population(after(Universe.parse(`x = 0, y = 0, rule = ${rule}\n${cells}`), 1));
    return next("2o!") === 2 && next("obo!") === 3;
  },
  "Brian's Brain": (soup) => countsShips(after(soup, 300)),
  "Star Wars": (soup) => countsShips(after(soup, 200)),
  Bloomerang: (soup) => share(states(after(soup, 300)).filter(Boolean), (state) => state > 1) > 0.7,
  "Hexagonal Life": (_, { rule }) => population(after(Universe.parse(`x = 0, y = 0, rule = ${rule}\nbo$o!`), 1)) === 2,
  "Hexagonal gliders": (_, example) => hasShip(example, () => true),
  Snowflake(seed) {
    // On hexagons a sixth of a turn takes x, y to x - y, x.
    const cells = [...after(seed, 40).cells()];
    return cells.length > 1000 && cells.every(([x, y]) => isAlive(seed, { x: x - y, y: x }));
  },
  "Bosco's rule": (_, { rule }) =>
    Array.from({ length: 200 }, (_, seed) => seed).some((seed) => {
      const blob = new Universe(rule);
      blob.fill(0, 0, 11, 11, { seed });
      const { x = 0, y = 0, width = 0 } = after(blob, 100).bounds() ?? {};
      return width < 20 && Math.hypot(x, y) > 40 && blob.identify().kind === "spaceship";
    }),
  Majority: smooths,
  Waffle: (seed) =>
    after(seed, 60).bounds().width > 200 && Math.abs(density(seed) - 0.55) < 0.1 && roughness(seed) > 0.05,
  LifeHistory: (seed) => population(after(seed, 1103)) === 116 && states(seed).includes(2),
  LifeSuper: (seed) => new Set(states(after(seed, 40)).filter((state) => state % 2 === 1)).size === 3,
  LifeInvestigator: (egg) => population(egg) === 0 && population(after(egg, 10)) > 0 && egg.get(0, 0) === 8,
  WireWorld: (circuit) => Array.from({ length: 60 }, () => after(circuit, 1).get(23, 1)).includes(1),
  "Langton's ant": (ant) => after(ant, 10_000).bounds().width < 60 && after(ant, 10_400).bounds().width > 200,
  "Rule 30"(seed) {
    const middle = after(seed, 512).read(0, 0, 1, 512).join("");
    return middle.startsWith("110111001100") && !middle.slice(1).includes(middle.slice(0, 40));
  },
  "Rule 90": (seed) => row(after(seed, 64), 63, -63, 127) === `${"10".repeat(63)}1` && population(seed) === 3 ** 6 + 2,
  "Rule 110": (seed) => row(after(seed, 5), 5, -5, 6) === "110001",
};

for (const example of examples)
  test(`${example.name}: ${example.about}`, () => assert.ok(CLAIMS[example.name](open(example), example)));
