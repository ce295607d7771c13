// `board`, `fill` and `place`.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { init, Universe } from "../../pkg/index.js";

await init();
const runsOf = (universe) => universe.serialize().replace(/^[#x].*|\n/gm, "");

test("only a board that is bounded both ways has a rectangle", () => {
  assert.deepEqual(new Universe("B3/S23:T64,31").board, { x: -32, y: -15, width: 64, height: 31 });
  assert.deepEqual([new Universe().board, new Universe("B3/S23:T0,20").board], [null, null]);
});

test("a density and a seed give the cells that they always have", () => {
  for (const { rect, density, seed, cells } of JSON.parse(
    readFileSync(new URL("../fixtures/fills.json", import.meta.url)),
  )) {
    const universe = new Universe();
    universe.fill(...rect, { density, seed });
    assert.equal(runsOf(universe), cells);
  }
});

test("a fill replaces its rectangle and nothing else, and a faulty one changes nothing", () => {
  const universe = new Universe("/2/4:P10,10");
  universe.write(-5, -5, 10, 10, new Uint8Array(100).fill(3));
  universe.fill(0, 0, 2, 1, { density: 1 });
  universe.fill(0, 1, 2, 1, { density: 0 });
  for (const density of [-0.1, 1.1, NaN, "0.5"])
    assert.throws(() => universe.fill(0, 0, 2, 2, { density }), /from 0 to 1/);
  assert.throws(() => universe.fill(0, 0, 6, 2), { kind: "off-board" });
  assert.deepEqual([...universe.read(0, 0, 3, 2)], [1, 1, 3, 0, 0, 3]);
});

test("a pattern is mirrored, then turned, and placed by its corner", () => {
  const placed = (options) => {
    const universe = new Universe();
    universe.place("#CXRLE Pos=7,9\nx = 2, y = 3\no$o$2o!", -40, 5n, options);
    assert.deepEqual([universe.bounds().x, universe.bounds().y], [-40, 5]);
    return runsOf(universe);
  };
  const options = [undefined, { mirror: true }, { turns: 1 }, { turns: -3 }, { mirror: true, turns: 1 }];
  assert.deepEqual(options.map(placed), ["o$o$2o!", "bo$bo$2o!", "3o$o!", "3o$o!", "o$3o!"]);
});

test("placing adds cells, even a universe's own, and refuses what does not fit", () => {
  const universe = Universe.parse("x = 3, y = 1, rule = B3/S23:P9,9\nobo!");
  const { x, y } = universe.bounds();
  universe.place(universe, x + 1, y);
  assert.throws(() => universe.place("3o!", 3, 0), { kind: "off-board" });
  assert.throws(() => universe.place("x = 2, y = 1, rule = WireWorld\nAC!", 0, 2), { kind: "state" });
  assert.equal(runsOf(universe), "4o!");
});
