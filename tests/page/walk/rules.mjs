// The six rules of the page's state, as far as a browser shows them. `before` and `after` are what `look` gave.
import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import { gunzipSync } from "node:zlib";
import { defineRule, init, Universe } from "../../../pkg/index.js";
import { expect } from "../../support/app.mjs";
import { BEGIN, EDIT, TIME } from "./controls.mjs";
import { ruleFile } from "./samples.mjs";

await init();
defineRule(ruleFile());

/** Boards with more cells than this, and runs that are longer, are not worked out again with the package. */
const [MOST_CELLS, MOST_GENERATIONS] = [3000n, 2000n];

function withUniverse(rle, use) {
  const universe = Universe.parse(rle, { marks: true });
  try {
    return use(universe);
  } finally {
    universe.free();
  }
}

/** A pattern's cells with their position, rule and generation, and without its name or labels. */
export const cellsOf = (rle) => withUniverse(rle, (universe) => universe.serialize().replace(/^#(?!CXRLE).*\n/gm, ""));

export const figuresOf = (rle) =>
  withUniverse(rle, ({ generation, population, rule }) => ({ generation, population, rule }));

/** A few live cells, each as "x,y". */
export const someCellsOf = (rle) =>
  withUniverse(rle, (universe) => Array.from(universe.cells(), ([x, y]) => `${x},${y}`).slice(0, 50));

function stepped(rle, generations) {
  return cellsOf(withUniverse(rle, (universe) => (universe.step(generations), universe.serialize())));
}

/** Rule 1. It follows which boards have been drawn on, and at the end looks for each of them in Yours. */
export class DrawnBoards {
  /** For each board's key: how many edits have not been undone, and how it was last seen. */
  #boards = new Map();
  #deleted = new Set();

  note(name, before, after, touchedKey) {
    if (name === "Delete a board") this.#deleted.add(touchedKey);
    if (name === "Undo deleting a board") this.#deleted.delete(touchedKey);
    const board = this.#boards.get(after.key) ?? { edits: 0 };
    this.#boards.set(after.key, Object.assign(board, { seen: after }));
    if (before.key !== after.key) return;
    const isUndo = ["Undo", "Control+z"].includes(name) || (name === "the notice's offer" && before.offer === "Undo");
    const isSameGeneration = figuresOf(before.rle).generation === figuresOf(after.rle).generation;
    if (isUndo) board.edits = Math.max(0, board.edits - 1);
    else if (isSameGeneration && cellsOf(before.rle) !== cellsOf(after.rle)) board.edits++;
  }

  async checkListed(tab) {
    const yours = await tab.yours();
    await tab.page.locator("#search").fill("");
    await tab.look();
    const listed = await yours
      .locator("li:has(button.entry)")
      .evaluateAll((items) => items.map((item) => [item.dataset.key, item.querySelector("b").textContent]));
    const records = await tab.records();
    const drawn = [...this.#boards].filter(
      ([, { edits, seen }]) => edits > 0 && (seen.timeline.canRewind || figuresOf(seen.rle).population > 0),
    );
    expect(drawn.length, "boards that were drawn on").toBeGreaterThan(0);
    for (const [key, { seen }] of drawn.filter(([key]) => !this.#deleted.has(key))) {
      assert.equal(listed.filter(([other]) => other === key).length, 1, `Yours lists ${key} once:\n${seen.rle}`);
      if (!seen.isMoving)
        same(cellsOf(records[`pattern:${key}`]), cellsOf(seen.rle), "Yours has the board as it was left");
    }
    const numbered = listed.map(([, title]) => title).filter((title) => /^Board \d+$/.test(title));
    same(numbered, [...new Set(numbered)], "No two boards have the same number");
  }
}

/** Playwright's `expect` gives the better report, but is too slow to call a dozen times a move. */
function same(actual, expected, claim) {
  if (!isDeepStrictEqual(actual, expected)) expect(actual, claim).toEqual(expected);
}

/** Rule 2. */
export function checkReload(before, after) {
  const lasting = ({ key, title, speed }) => ({ key, title, speed });
  const whole = (seen) => ({ ...lasting(seen), rle: seen.rle, timeline: seen.timeline, guide: seen.guide });
  const kept = before.isMoving ? lasting : whole;
  same(kept(after), kept(before), "A reload changes nothing");
}

/** Rule 3. `may` is what the move may do. */
export function checkOnlyAsked(may, before, after) {
  if (before.key !== after.key) return assert(may & BEGIN, "This move must not begin another board");
  if (after.isRunning && !before.isRunning) assert(may & (TIME | BEGIN), "This move must not start the clock");
  const [from, to] = [figuresOf(before.rle), figuresOf(after.rle)];
  const generations = to.generation - from.generation;
  if (!(may & TIME) && !before.isMoving) same(to.generation, from.generation, "This move must not move in time");
  if (may & EDIT) return;
  // A blank board is reset in place, and takes the rule for new boards.
  if (may & BEGIN && from.population === 0n && to.population === 0n) return;
  if (generations === 0n) return same(cellsOf(after.rle), cellsOf(before.rle), "This move must not change cells");
  // Before the end of the timeline there may be edits ahead, which going forward makes again.
  const isAtEnd = before.timeline.at === before.timeline.end && !before.isBusy;
  if (isAtEnd && generations > 0n && generations < MOST_GENERATIONS && to.population < MOST_CELLS)
    same(cellsOf(after.rle), stepped(before.rle, generations), "Only the rule may change cells as time passes");
}

const grouped = (number) => number.toLocaleString("en");

function checkFinding({ finding, mode, rle }, { generation, population }) {
  if (finding.length === 0) return;
  const subject = mode === "selection" ? "selection" : "board";
  const about = finding.find((line) => / at generation [\d,]+$/.test(line) && line.startsWith("The "));
  same(about, `The ${subject} at generation ${grouped(generation)}`, "An answer is about what is there now");
  if (subject !== "board" || population > MOST_CELLS) return;
  const total = /^([\d,]+) objects?$/.exec(finding[0])?.[1];
  if (total) {
    const objects = withUniverse(rle, (universe) => universe.census()).filter(({ apgcode }) => apgcode);
    same(total, grouped(objects.reduce((sum, { count }) => sum + count, 0)), "The census is the package's");
  } else {
    const { apgcode } = withUniverse(rle, (universe) => universe.identify());
    same(/^apgcode: (\S+)/m.exec(finding.join("\n"))?.[1] ?? null, apgcode, "Identify's answer is the package's");
  }
}

/** Rule 4. */
export function checkScreen(name, before, after) {
  const { figures, greeting, switches, cards, theme, isRunning } = after;
  same(
    [figures.state, after.playLabel],
    isRunning ? ["Running", "Pause"] : ["Paused", "Play"],
    "The clock is shown as it is",
  );
  if (greeting) same(greeting === "Drag to draw", after.tool === "draw", "The greeting fits the tool");
  same(theme.shown, theme.chosen, "The board has the chosen theme");
  if (after.isExploring) same(cards.graph, switches.graph, "The graph follows its switch");
  if (cards.why) assert(switches.why || after.guide, "Why? explains only while it is on");
  if (cards.pointed) assert(switches.names, "An object is named only while Names is on");
  if (after.isMoving) return;

  const board = figuresOf(after.rle);
  same(figures.rule, board.rule, "The status has the board's rule");
  for (const figure of ["generation", "population"])
    if (board[figure] < 1e7) same(figures[figure], grouped(board[figure]), `The status has the board's ${figure}`);
  if (/History/.test(board.rule)) assert(switches.history, "History's switch is on under a History rule");
  if (switches.history) assert.match(board.rule, /History|Super/, "History's switch is on only with marks");
  if (greeting || after.hasDied) same(board.population, 0n, "A board that is said to be empty is empty");
  if (name === "drag" && before.greeting === "Drag to draw" && !/:/.test(board.rule) && !/Zoom in/.test(after.notice))
    assert(!greeting, "A drag draws when the greeting says so");
  if (after.rle !== before.rle || `${after.finding}` !== `${before.finding}`) checkFinding(after, board);
}

/** A link from the start must lead to the board, by the rule and by the edits that it carries. */
function checkLeadsTo(rle, start, edits) {
  const board = figuresOf(rle);
  assert.notEqual(figuresOf(start).generation, board.generation, "The start is offered only if it is not the present");
  const latest = [start, ...edits].findLast((edit) => edit && figuresOf(edit).generation <= board.generation);
  const generations = latest && board.generation - figuresOf(latest).generation;
  if (latest && generations < MOST_GENERATIONS && board.population < MOST_CELLS)
    same(stepped(latest, generations), cellsOf(rle), "The link's start and edits lead to the cells on the board");
}

/** Rule 5. The clock stands still while Share is open, so this holds for a running board too. */
export function checkShare({ share, rle, switches }) {
  if (!share) return;
  const fields = new URLSearchParams(new URL(share.link).hash.slice(1));
  const unpacked = (name) => gunzipSync(Buffer.from(fields.get(name), "base64url")).toString();
  const [linked, { edits }] = [unpacked("p"), fields.has("past") ? JSON.parse(unpacked("past")) : { edits: [] }];
  const [, attributes, embedded] = /<life-board([^>]*)>\n(.*)<\/life-board>/s.exec(share.snippet);
  same(cellsOf(embedded), cellsOf(linked), "The snippet and the link have the same cells");
  same(/\breadonly\b/.test(attributes), !switches.editable, "The snippet follows Let visitors draw");
  if (share.isChanging) return;
  if (share.from === "now") same(cellsOf(linked), cellsOf(rle), "The link has the cells on the board");
  else checkLeadsTo(rle, linked, edits);
}

/** These may give a notice that reads the same as the one on screen, and is about another board. */
const REPEATS_NOTICE = [
  "Reset",
  "Reset in the menu",
  "r",
  "Random fill",
  "Random fill in the menu",
  "Random soup",
  "Delete a board",
];

/** Rule 6. */
export function checkNoticeUndo(name, before, after, tab) {
  if (name === "the notice's offer" && before.offer === "Undo") {
    const wanted = tab.beforeNotice;
    same(after.key, wanted.key, `Undo beside "${before.notice}" brings back the board`);
    if (!wanted.isMoving)
      same(cellsOf(after.rle), cellsOf(wanted.rle), `Undo beside "${before.notice}" brings back the cells`);
  }
  const isRepeated = (REPEATS_NOTICE.includes(name) && before.key !== after.key) || name === "open a rule file";
  if (after.offer === "Undo" && (after.notice !== before.notice || isRepeated)) tab.beforeNotice = before;
}
