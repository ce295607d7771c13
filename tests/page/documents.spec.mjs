// Each board is saved as its own document, so opening another pattern, tab or link never overwrites it.
import { readFileSync } from "node:fs";
import { soup } from "../../bench/workloads.mjs";
import { App, expect, GLIDER, test } from "../support/app.mjs";

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8").trim();
const LINK = fixture("link-v1.txt");

test("a drawing is under Yours, with a picture, after anything is opened", async ({ app }) => {
  const openings = [() => app.example("Acorn"), () => app.open(GLIDER), () => app.button("Random fill").click()];
  for (const [at, open] of openings.entries()) {
    await app.keys("r");
    await app.drag([0, 0], [at + 2, 0]);
    await open();
    await expect(app.population).not.toHaveText(String(at + 3));
  }
  const yours = await app.yours();
  const drawn = yours.locator(".entry", { hasText: /Board \d/ });
  await expect(drawn.locator("b")).toHaveText(["Board 4", "Board 3", "Board 2", "Board 1"]);
  await expect(drawn.locator("life-board")).toHaveCount(4);
  await drawn.nth(2).click();
  await app.expectCells("4o!");
});

test("a drawing that has run to nothing comes back after a reload, with the edits on the way", async ({ app }) => {
  await app.drag([0, 0], [5, 0]);
  await app.goTo("20");
  await expect(app.population).toHaveText("0");
  await app.drag([0, 0], [2, 0]);
  await app.goTo("30");
  await app.expectSaved("Gen=30");
  await app.visit();
  await app.button("Back to the start").click();
  await app.expectCells("6o!");
  await app.goTo("22");
  await app.expectCells("3o!");
});

test("a second tab that was left untouched keeps the board that it showed", async ({ app, context, site }) => {
  await app.drag([0, 0], [2, 0]);
  await app.expectSaved("3o!");
  const other = await new App(await context.newPage()).visit(site);
  await app.page.bringToFront();
  await app.drag([0, 0], [6, 0]);
  await app.expectSaved("7o!");
  await (await other.visit()).expectCells("3o!");
});

test("Back from a link is one's own board, and a link reopens in the tab that made it", async ({ app, page, site }) => {
  await app.drag([0, 0], [2, 0]);
  const link = await app.link();
  await app.keys("Escape");
  await app.drag([0, 0], [6, 0]);
  await app.expectSaved("7o!");
  for (const [address, cells] of [
    [link, "3o!"],
    [site + LINK, GLIDER],
  ]) {
    await page.goto(address);
    await app.expectCells(cells);
    await app.goBack();
    await app.expectCells("7o!");
  }
});

test("going Back just as a link opens never points the tab's own history entry at the link's board", async ({
  app,
  page,
}) => {
  await app.open("7o!");
  await app.expectSaved("7o!");
  await page.waitForFunction(() => history.state?.board);
  const ownBoard = await page.evaluate((link) => {
    const [board, replaceState] = [document.querySelector("#board"), history.replaceState.bind(history)];
    window.writtenToOwnEntry = [];
    history.replaceState = (state, ...rest) => {
      if (!location.hash) window.writtenToOwnEntry.push(state.board);
      replaceState(state, ...rest);
    };
    // The link's board is on the screen but not saved yet, so its first save ends after Back.
    const goBack = () => board.population === 5n && (board.removeEventListener("change", goBack), history.back());
    board.addEventListener("change", goBack);
    const { board: key } = history.state;
    location.hash = link;
    return key;
  }, LINK);
  await app.expectSaved(GLIDER);
  await app.expectCells("7o!");
  expect((await page.evaluate(() => window.writtenToOwnEntry)).filter((key) => key !== ownBoard)).toEqual([]);
});

test("a pasted link opens", async ({ app, site }) => {
  await app.paste(`Look at this: ${site}${LINK}.`);
  await app.expectCells(GLIDER);
  await expect(app.rule).toHaveAttribute("title", "B36/S23:T40,30");
});

test("a name is the title and the download's, and saving twice makes one board", async ({ app, page }) => {
  await app.drag([0, 0], [2, 0]);
  const yours = await app.yours();
  await page.locator("#save-name").fill("Little bar");
  await app.button("Save").dblclick();
  await expect(yours.locator("b")).toHaveText(["Little bar"]);
  await expect(page).toHaveTitle(/^Little bar/);
  await app.keys("Escape");
  await app.menu("Share");
  expect((await app.download(() => app.button("Download").click())).name).toBe("Little-bar.rle");
});

test("a board that is open elsewhere cannot be deleted, and one deleted elsewhere stays so", async ({
  app,
  context,
  site,
}) => {
  await app.open(`#N Old\n${GLIDER}`);
  await app.open("#N Open\n3o!");
  await app.expectSaved("3o!");
  const other = await new App(await context.newPage()).visit(site);
  const theirs = await other.yours();
  await expect(theirs.locator("li", { hasText: "Open in another tab" })).toHaveCount(1);
  await expect(other.button("Delete Open")).toHaveCount(0);
  await app.yours();
  await app.button("Delete Old").click();
  await expect(app.page.getByText("Deleted Old")).toBeVisible();
  await other.button("Rename Old").click();
  await other.keys("x", "Enter");
  await expect(other.page.locator("#save-error")).toContainText("deleted in another tab");
  await expect(theirs.locator("b")).toHaveText(["Open"]);
});

test("a large soup that is left as it runs comes back at the generation that it showed", async ({ app, page }) => {
  test.slow();
  await app.open(soup(3000, "B3/S23"));
  await expect.poll(() => page.evaluate(() => history.state?.board)).toBeTruthy();
  await expect(app.population).toHaveText(/^4,\d{3},\d{3}$/);
  await (await app.yours()).getByText("On the board now").waitFor({ timeout: 60_000 });
  await app.keys("Escape");
  await app.goTo("112");
  await expect(app.generation).toHaveText("112", { timeout: 60_000 });
  const population = await app.population.textContent();
  await app.visit();
  await expect(app.generation).toHaveText("112", { timeout: 60_000 });
  await expect(app.population).toHaveText(population);
});

test("a save that fails is tried again", async ({ app, page }) => {
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
    globalThis.restoreStorage = () => (IDBObjectStore.prototype.put = put);
  });
  await app.drag([0, 0], [2, 0]);
  await expect(app.notice).toContainText("storage is full");
  await page.evaluate(() => globalThis.restoreStorage());
  await app.expectSaved("3o!");
  await expect(app.notice).toBeHidden();
});

test("lasting storage is asked for once there is a drawing", async ({ app, page }) => {
  await page.evaluate(() => void (navigator.storage.persist = async () => (globalThis.asked = true)));
  await app.example("Acorn");
  await app.expectSaved("Acorn");
  expect(await page.evaluate(() => globalThis.asked)).toBeUndefined();
  await app.drag([0, 9], [2, 9]);
  await page.waitForFunction(() => globalThis.asked);
});

test("all boards download as one file, which another browser opens once", async ({ app, browser, site }) => {
  await app.drag([0, 0], [2, 0]);
  await app.keys("ArrowRight");
  await app.open(`#N Ship\n${GLIDER}`);
  await app.yours();
  const { bytes, name } = await app.download(() => app.button("Download all").click());
  const fresh = await new App(await browser.newPage()).visit(site);
  await fresh.open(bytes, name);
  await expect(fresh.notice).toContainText("2 boards were added");
  await fresh.open(bytes, name);
  await expect(fresh.notice).toContainText("2 were here already");
  await fresh.open(bytes.subarray(0, -40), name);
  await expect(fresh.notice).toContainText("cut short");
  await (await fresh.yours()).getByText("Board 1").click();
  await fresh.expectCells("o$o$o!");
  await fresh.button("Back to the start").click();
  await fresh.expectCells("3o!");
  await fresh.page.close();
});

const STORED = {
  "version 2 of the records": (app) => app.records(JSON.parse(fixture("records-v2.json"))),
  "version 3 of the records": (app) => app.records(JSON.parse(fixture("records-v3.json"))),
  "version 1 of a file of boards": (app) => app.open(fixture("boards-v1.json"), "boards.json"),
  "version 2 of a file of boards": (app) => app.open(fixture("boards-v2.json"), "boards.json"),
};
for (const [kind, store] of Object.entries(STORED)) {
  test(`${kind} opens whole`, async ({ app }) => {
    await store(app);
    await (await app.yours()).getByText("Sample").click();
    await app.expectCells("o$o$o2$4o!");
    await expect(app.rule).toHaveAttribute("title", "B36/S23:T40,30");
    await expect(app.speed).toHaveText("4/s");
    await app.button("Back to the start").click();
    await app.expectCells("3o!");
    await app.keys("ArrowRight");
    await app.expectCells("o$o$o2$4o!");
  });
}

test("version 1 of a rule file's record defines its rule at the next visit", async ({ app }) => {
  await app.records(JSON.parse(fixture("rule-file-v1.json")));
  await app.visit();
  await app.open("x = 1, y = 1, rule = Spread\no!");
  await expect(app.rule).toHaveAttribute("title", "Spread");
});

test("a file of boards brings its hunts and rule files once, and they download again", async ({ app }) => {
  const file = fixture("boards-v2.json");
  await app.open(file, "boards.json");
  await expect(app.notice).toContainText("1 hunt was added. 1 rule file was added.");
  await app.open(file, "boards.json");
  await app.yours();
  const { bytes } = await app.download(() => app.button("Download all").click());
  expect(JSON.parse(bytes)).toEqual(JSON.parse(file));
});

test("the chosen rule of a version 2 board becomes the rule for new boards", async ({ app, page, context, site }) => {
  const records = JSON.parse(fixture("records-v2.json"));
  Object.assign(records["board:sample"], { chosenRule: "B2/S", savedAt: Date.now() + 1e6 });
  await app.records(records);
  await page.close();
  const later = await new App(await context.newPage()).visit(site);
  await later.visit();
  await later.keys("r");
  await expect(later.rule).toHaveAttribute("title", "B2/S");
});

test("version 1 of the note that a tab leaves takes its board on to that generation", async ({ app, page }) => {
  await app.records(JSON.parse(fixture("records-v2.json")));
  await page.evaluate((notes) => void Object.assign(localStorage, notes), JSON.parse(fixture("last-seen-v1.json")));
  await (await app.yours()).getByText("Sample").click();
  await expect(app.generation).toHaveText("40");
});
