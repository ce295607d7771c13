// Random sequences of actions, checked against a model of each tab's cells. No cell may change except by an edit or
// a step, and every board that was drawn on must still be saved at the end. SEEDS=50 tries more sequences.
import fc from "fast-check";
import { gzipSync } from "node:zlib";
import { init, Universe } from "../../pkg/index.js";
import { App, expect, test } from "../support/app.mjs";

await init();

const MOVES_PER_VISIT = 30;
const OPENED = ["b2o$2o$bo!", "3o$o$bo!", "2o$2o!"];

/** An RLE without its name, which leaves the cells, their position and the generation. */
const stateOf = (rle) => rle.replace(/^#N.*\n/m, "");

function changed(rle, change) {
  const universe = Universe.parse(rle);
  change(universe);
  return universe.serialize();
}

/** Whether it has cells, and none is left after a few seconds at the default speed. */
function diesSoon(rle) {
  const isEmpty = (rle) => Universe.parse(rle).population === 0n;
  return !isEmpty(rle) && isEmpty(changed(rle, (universe) => universe.step(80)));
}

const EMPTY = changed("x = 0, y = 0", () => {});

/** The model of a tab. `board` is `{ rle }`, and `undos` is the undo stack: pairs of a board and its RLE at that time. */
class Tab {
  undos = [];

  constructor(app, board, world) {
    Object.assign(this, { app, board, world });
  }

  async check() {
    await expect.poll(async () => stateOf(await this.app.rle())).toBe(stateOf(this.board.rle));
  }

  edit(change) {
    const rle = changed(this.board.rle, change);
    if (rle === this.board.rle) return;
    this.undos.push([this.board, this.board.rle]);
    this.board.rle = rle;
    this.world.drawn.add(this.board);
  }

  /** The cell in the middle of the view, and `aim`, which turns an offset from that cell into arguments for `app.drag`. */
  async middle() {
    // A link from the start may have another view, in which the starting cells can be seen.
    const link = await this.app.link({ asItIsNow: true });
    const [, ...numbers] = /view=(.+?)_(.+?)_(\d+)_(\d+)/.exec(link);
    await this.app.keys("Escape");
    const [x, y, across, down] = numbers.map(Number);
    return { x, y, aim: (column, row) => [column - across / 1000, row - down / 1000] };
  }

  async waitUntilSaved() {
    await (await this.app.yours()).waitFor({ state: "attached" });
    await expect(this.app.page.locator("#save-error")).toBeEmpty();
    await this.app.page.waitForFunction(() => history.state?.board);
    await this.app.keys("Escape");
  }
}

const MOVES = {
  async draw(tab, [column, row, length]) {
    const { x, y, aim } = await tab.middle();
    await tab.app.drag(aim(column, row), aim(column + length, row));
    tab.edit((universe) => Array.from({ length: length + 1 }, (_, at) => universe.set(x + column + at, y + row, 1)));
  },

  async stamp(tab, [column, row]) {
    const { x, y, aim } = await tab.middle();
    await tab.app.menu("Open");
    await tab.app.page.locator("#pattern-text").fill("3o!");
    await tab.app.button("Stamp").click();
    await expect(tab.app.page.locator("#opener")).toBeHidden();
    await expect(tab.app.page.locator("#selection-detail:visible")).toHaveText("Stamp");
    await tab.app.drag(aim(column, row));
    await expect(tab.app.page.locator("#selection")).toBeHidden();
    const before = tab.board.rle;
    tab.edit((universe) => [-1, 0, 1].forEach((at) => universe.set(x + column + at, y + row, 1)));
    if (before === tab.board.rle) tab.undos.push([tab.board, before]);
    // A later stroke must not start as the second half of a double click.
    await tab.app.page.waitForTimeout(500);
  },

  async open(tab, [, , which]) {
    const pattern = OPENED[which % OPENED.length];
    await tab.app.open(pattern);
    tab.undos.push([tab.board, tab.board.rle]);
    tab.board = { rle: changed(pattern, () => {}) };
  },

  async run(tab) {
    const before = await tab.app.board.evaluate((board) => board.generation);
    await tab.app.keys("Space");
    await tab.app.page.waitForFunction((before) => document.querySelector("#board").generation > before, before);
    // A run pauses by itself as its last cell dies, and another press would start it again.
    if (!diesSoon(tab.board.rle)) await tab.app.keys("Space");
    await expect(tab.app.state).toHaveText("Paused");
    const after = await tab.app.board.evaluate((board) => board.generation);
    tab.board.rle = changed(tab.board.rle, (universe) => universe.step(after - before));
  },

  async undo(tab) {
    if (tab.undos.length === 0) return;
    await tab.app.keys("Control+z");
    const [board, rle] = tab.undos.pop();
    tab.board = Object.assign(board, { rle });
  },

  /** Reloads as early as a person can: once the last change is on the screen, and the page does not warn against it. */
  async reload(tab) {
    const { population } = Universe.parse(tab.board.rle);
    await tab.app.page.waitForFunction((population) => {
      const isOnScreen = document.querySelector("#board").population === population;
      return isOnScreen && dispatchEvent(new Event("beforeunload", { cancelable: true }));
    }, population);
    await tab.app.visit();
    tab.undos = [];
  },

  async linkAndBack(tab) {
    await tab.waitUntilSaved();
    await tab.app.page.goto(
      `${tab.world.site}#v=1&view=0_0_0_0_4000&speed=16&p=${gzipSync("5o!").toString("base64url")}`,
    );
    await tab.app.expectCells("5o!");
    const linked = changed("5o!", () => {});
    await tab.app.goBack();
    // Reopening a board drops the undo steps that lead to it. The step that it adds leads back to the link's board.
    tab.undos = tab.undos.filter(([board]) => board !== tab.board);
    tab.undos.push([{ rle: linked }, linked]);
  },

  async otherTab(tab) {
    const { world } = tab;
    await tab.waitUntilSaved();
    if (world.tabs.length < 2) {
      const app = await new App(await world.context.newPage()).visit(world.site);
      world.tabs.push(new Tab(app, { rle: tab.board.rle }, world));
    }
    world.tabs.reverse();
    await world.tabs[0].app.page.bringToFront();
  },
};

const move = fc.tuple(
  fc.constantFrom("draw", "draw", "undo", ...Object.keys(MOVES)),
  fc.tuple(fc.integer({ min: -9, max: 9 }), fc.integer({ min: -6, max: 6 }), fc.integer({ min: 2, max: 7 })),
);

for (let seed = 1; seed <= Number(process.env.SEEDS ?? 3); seed++) {
  test(`no work is lost and no cell changes unasked in random visit ${seed}`, async ({ app, context, site }) => {
    test.slow();
    const world = { context, site, drawn: new Set(), tabs: [] };
    world.tabs.push(new Tab(app, { rle: EMPTY }, world));
    for (const [name, numbers] of fc.sample(move, { seed, numRuns: MOVES_PER_VISIT, unbiased: true })) {
      await test.step(`${name} ${numbers}`, async () => {
        await MOVES[name](world.tabs[0], numbers);
        for (const tab of world.tabs) await tab.check();
      });
    }
    const wanted = [...world.drawn].map(({ rle }) => stateOf(rle)).filter((rle) => !rle.includes("x = 0, y = 0"));
    expect(wanted.length).toBeGreaterThan(0);
    for (const tab of world.tabs) await tab.waitUntilSaved();
    const yours = await app.yours();
    await expect(yours.locator("li").first()).toBeVisible();
    const keys = await yours.locator("li").evaluateAll((items) => items.map((item) => item.dataset.key));
    const records = await app.records();
    expect(keys.map((key) => stateOf(records[`pattern:${key}`]))).toEqual(expect.arrayContaining(wanted));
  });
}
