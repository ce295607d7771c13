// Comparisons that need no bgolly: `read` and `write` against `get` and `set`, stepping against plain JavaScript,
// and a History rule against Life.
import { init, Universe } from "../pkg/index.js";
import { fail } from "../tools/shell.mjs";
import { soup } from "./workloads.mjs";

const SIDE = 512;
const GENERATIONS = 100;

/** The time of the quickest of several calls of `work`, in seconds. */
function bestTime(work, runs = 11) {
  const times = Array.from({ length: runs }, () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return Math.min(...times) / 1000;
}

function eachCell(visit) {
  for (let y = 0; y < SIDE; y++) for (let x = 0; x < SIDE; x++) visit(x - SIDE / 2, y - SIDE / 2, y * SIDE + x);
}

/** Life on a torus as a careful author would write it, with typed arrays and no division. */
function inJavaScript(start) {
  let [cells, next] = [start.slice(), new Uint8Array(start.length)];
  for (let generation = 0; generation < GENERATIONS; generation++) {
    for (let y = 0; y < SIDE; y++) {
      const [up, row, down] = [y - 1, y, y + 1].map((row) => (row & (SIDE - 1)) * SIDE);
      for (let x = 0; x < SIDE; x++) {
        const left = (x - 1) & (SIDE - 1);
        const right = (x + 1) & (SIDE - 1);
        const sum =
          cells[up + left] +
          cells[up + x] +
          cells[up + right] +
          cells[row + left] +
          cells[row + right] +
          cells[down + left] +
          cells[down + x] +
          cells[down + right];
        next[row + x] = (sum | cells[row + x]) === 3;
      }
    }
    [cells, next] = [next, cells];
  }
  return cells;
}

function parseAndStep(source) {
  const universe = Universe.parse(source, { marks: true });
  universe.step(1024);
  universe.free();
}

export async function benchOwnRatios(row) {
  await init();
  const [board, rectangle] = [
    Universe.parse(soup(SIDE, `B3/S23:T${SIDE},${SIDE}`)),
    [-SIDE / 2, -SIDE / 2, SIDE, SIDE],
  ];
  const start = board.read(...rectangle);
  const [copy, opposite] = [start.slice(), start.map((state) => 1 - state)];
  let turn = 0;
  const alternateStates = () => (turn++ % 2 ? start : opposite);
  const setEach = (states) => eachCell((x, y, at) => board.set(x, y, states[at]));
  function stepAndRead() {
    board.write(...rectangle, start);
    let cells;
    for (let generation = 0; generation < GENERATIONS; generation++) cells = (board.step(), board.read(...rectangle));
    return cells;
  }
  if (stepAndRead().join() !== inJavaScript(start).join()) fail("the plain JavaScript Life ends differently");
  const [history, life] = ["LifeHistory", "Life"].map((rule) => soup(1024, rule));

  const rows = [
    [
      "`read` of 512×512, times faster than `get`",
      () => eachCell((x, y, at) => (copy[at] = board.get(x, y))),
      () => board.read(...rectangle),
    ],
    [
      "`write` of 512×512, times faster than `set`",
      () => setEach(alternateStates()),
      () => board.write(...rectangle, alternateStates()),
    ],
    ["`step` and `read`, times faster than plain JavaScript", () => inJavaScript(start), stepAndRead],
    ["A History soup, times as long as in Life", () => parseAndStep(history), () => parseAndStep(life)],
  ];
  console.log();
  row(["Comparison", "Node, warm"]);
  row(["---", "---"]);
  for (const [name, slow, quick] of rows) row([name, `${(bestTime(slow) / bestTime(quick)).toFixed(1)}×`]);
}
