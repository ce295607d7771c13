// A rule with a small circuit is compiled to a wasm module of its own, which the native tests never run.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { init, Universe } from "../../pkg/index.js";

await init();

const SIDE = 40;
const noise = (seed, length) => createHash("shake128", { outputLength: length }).update(String(seed)).digest();
const bit = (bytes, at) => (bytes[at >> 3] >> (7 - (at % 8))) & 1;

/**
 * A random soup on a torus, under a random rule that ignores the neighbours in the bit mask `ignored`. Ignoring some keeps
 * the rule's circuit small. `check` steps it both in Lifeboard and cell by cell in JavaScript, and compares the results.
 */
function randomSoup(seed, ignored) {
  const [entries, soup, table] = [noise(seed, 64), noise(`soup ${seed}`, (SIDE * SIDE) / 8), Buffer.alloc(64)];
  for (let square = 0; square < 512; square++) {
    if (square & ~ignored) table[square >> 3] |= bit(entries, square & ~ignored) << (7 - (square % 8));
  }
  const universe = new Universe(`MAP${table.toString("base64")}:T${SIDE},${SIDE}`);
  const grid = (cell) => Array.from({ length: SIDE * SIDE }, (_, at) => cell(at % SIDE, Math.floor(at / SIDE)));
  let cells = grid((x, y) => bit(soup, y * SIDE + x));
  const at = (x, y) => cells[((y + SIDE) % SIDE) * SIDE + ((x + SIDE) % SIDE)];
  const square = (x, y) => [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => at(x + dx, y + dy))).join("");
  grid((x, y) => universe.set(x - SIDE / 2, y - SIDE / 2, at(x, y)));
  return {
    free: () => universe.free(),
    check() {
      universe.step(2);
      for (let step = 0; step < 2; step++) cells = grid((x, y) => bit(table, parseInt(square(x, y), 2)));
      assert.deepEqual(
        grid((x, y) => universe.get(x - SIDE / 2, y - SIDE / 2)),
        cells,
      );
    },
  };
}

test("compiled rules are exact, and one in use is not lost when others come and go", (t) => {
  const linked = t.mock.method(WebAssembly.Table.prototype, "set");
  const grown = t.mock.method(WebAssembly.Table.prototype, "grow");
  const lasting = randomSoup("lasting", 0b001000100);
  for (let seed = 0; seed < 30; seed++) {
    lasting.check();
    const passing = randomSoup(seed, (1 << (seed % 9)) | (1 << ((seed + 4) % 9)));
    passing.check();
    passing.free();
  }
  const isFunction = ({ arguments: [, value], error }) => typeof value === "function" && !error;
  assert.equal(linked.mock.calls.filter(isFunction).length, 31);
  assert.ok(grown.mock.callCount() < 15);
});

test("a rule runs from a table where compiling is refused", (t) => {
  const refused = t.mock.method(WebAssembly, "Module", function () {
    throw new WebAssembly.CompileError("Refused");
  });
  randomSoup("refused", 0b101000101).check();
  assert.equal(refused.mock.callCount(), 1);
});

test("a rule with no small circuit runs from a table", (t) => {
  const compiled = t.mock.method(WebAssembly, "Module");
  randomSoup("dense", 0).check();
  assert.equal(compiled.mock.callCount(), 0);
});
