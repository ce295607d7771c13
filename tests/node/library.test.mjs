// Each pattern of the page's library does what is claimed for it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { init, Universe } from "../../pkg/index.js";

await init();
const library = JSON.parse(readFileSync(new URL("../../www/app/library/patterns.json", import.meta.url)));

const open = ({ rule = "B3/S23", cells }) => Universe.parse(`#r ${rule}\n${cells}`);

/** The states of a rectangle's cells as a string, for comparing one region with another. */
function picture(universe, { x, y, width, height }) {
  return Array.from({ length: width * height }, (_, at) =>
    universe.get(x + (at % width), y + Math.floor(at / width)),
  ).join("");
}

const checkClaim = {
  period: (universe, period) => assert.equal(universe.identify().period, period),
  settlesAfter: (universe, generations) => assert.equal(universe.identify().settlesAfter, generations),
  diesAfter: (universe, generations) => assert.equal(universe.identify().diesAfter, generations),

  speed(universe, speed) {
    const [, cells, generations = 1, direction] = /^(\d*)c(?:\/(\d+))? (\w+)$/.exec(speed);
    const { dx, dy, period } = universe.identify();
    const distance = ((cells || 1) * period) / generations;
    assert.deepEqual([Math.abs(dx), Math.abs(dy)].sort(), [direction === "diagonal" ? distance : 0, distance]);
  },

  grows(universe, { cells, every }) {
    universe.step(5000);
    for (const periods of [1, 2, 1000]) {
      const before = universe.population;
      universe.step(periods * every);
      assert.equal(universe.population - before, BigInt(periods * cells));
    }
  },

  doublesAfter(universe, generations) {
    const [start, population] = [universe.bounds(), universe.population];
    const original = picture(universe, start);
    universe.step(generations);
    assert.equal(universe.population, 2n * population);
    for (const by of [-2, 2]) assert.equal(picture(universe, { ...start, x: start.x + by, y: start.y + by }), original);
  },
};

test("the library has at least 40 patterns, of seven kinds", () => {
  assert.ok(new Set(library.map(({ name }) => name)).size >= 40);
  assert.equal(new Set(library.map(({ kind }) => kind)).size, 7);
});

for (const entry of library) {
  test(`${entry.name}: ${JSON.stringify(entry.claim)}`, () => {
    assert.notDeepEqual(entry.claim, {});
    for (const [claim, value] of Object.entries(entry.claim)) checkClaim[claim](open(entry), value);
    if (!entry.claim.speed && entry.claim.period) assert.notEqual(open(entry).identify().kind, "spaceship");
  });
}
