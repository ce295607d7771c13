// Ways in which work could be lost, cells could change unasked, the screen could say something false, or a visitor
// could get stuck, as far as they depend on the page and not on the editor alone.
import { App, expect, GLIDER, GUN, PHONE, test } from "../support/app.mjs";

const ruleFile = (transition) =>
  `@RULE Creep\n@TABLE\nn_states:2\nneighborhood:oneDimensional\nsymmetries:none\n${transition}\n`;
const CREEPER = "x = 1, y = 1, rule = Creep\no!";

async function reloadOnceSaved(app) {
  await (await app.yours()).waitFor({ state: "attached" });
  await app.keys("Escape");
  await app.visit();
}

const middleOf = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
};

test.describe("nothing is lost", () => {
  test("the timeline reaches both ways after a reload, even from before the drawing", async ({ app, page }) => {
    await app.keys("ArrowRight", "ArrowRight");
    await expect(app.generation).toHaveText("2");
    await app.drag([0, 9], [2, 9]);
    await app.goTo("500");
    await expect(app.generation).toHaveText("500");
    await app.goTo("1");
    await app.expectSaved('"generation":"1"');
    await app.visit();
    await expect(page.locator("#timeline")).toHaveAttribute("max", "500");
    await expect(page.locator("#timeline")).toHaveValue("1");
    await page.locator("#timeline").fill("500");
    await app.expectCells("3o!");
  });

  test("the warning that storage is full comes back after another notice, and folds away", async ({ app, page }) => {
    await page.evaluate(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("", "QuotaExceededError");
      };
    });
    await app.drag([0, 9], [2, 9]);
    await expect(app.notice).toContainText("storage is full");
    await app.keys("r");
    await expect(app.notice).toContainText("was reset");
    await app.button("Dismiss").click();
    await expect(app.notice).toContainText("storage is full");
    await app.button("Dismiss").click();
    await expect(app.notice).toBeHidden();
    await app.button("Not saved").click();
    await expect(app.notice).toContainText("storage is full");
  });

  test("a rule file is known after a reload, and may come after its pattern", async ({ app }) => {
    await app.open(CREEPER, "creeper.rle");
    await expect(app.notice).toContainText("Creep");
    await app.open(ruleFile("0,1,0,1"), "Creep.rule");
    await expect(app.population).toHaveText("1");
    await app.open(GLIDER);
    await reloadOnceSaved(app);
    await app.open(CREEPER);
    await app.keys("ArrowRight");
    // The rule file follows the cells.
    await expect.poll(() => app.rle()).toContain("\n2o!\n");
  });

  test("an edited rule file applies to the open board, and another board says that it is behind", async ({ app }) => {
    await app.open(ruleFile("0,1,0,1"), "Creep.rule");
    await app.open(CREEPER, "first.rle");
    await app.open(CREEPER, "second.rle");
    await app.open(ruleFile("1,0,0,0"), "Creep.rule");
    await expect(app.notice).toContainText("new version of Creep");
    await app.keys("ArrowRight");
    await expect(app.population).toHaveText("0");
    await (await app.yours()).getByText("first").click();
    await expect(app.notice).toContainText("earlier version of its rule file");
    await app.notice.locator("#notice-action").click();
    await app.keys("ArrowRight");
    await expect(app.population).toHaveText("0");
  });

  test("Download all keeps the numbers of unnamed boards", async ({ app, browser, site }) => {
    for (const length of [2, 3, 4]) await app.drag([0, 9], [length, 9]).then(() => app.keys("r"));
    const titles = async (app) => {
      const entries = (await app.yours()).locator(".entry > span:not(.frame)");
      await expect(entries).toHaveCount(3);
      return (await entries.allTextContents()).map((text) => /Board \d\d cells/.exec(text)[0]).sort();
    };
    await (await app.yours()).getByText("Board 1").click();
    await app.expectCells("3o!");
    const before = await titles(app);
    const { bytes, name } = await app.download(() => app.button("Download all").click());
    const fresh = await new App(await browser.newPage()).visit(site);
    await fresh.open(bytes, name);
    expect(await titles(fresh)).toEqual(before);
    await fresh.page.close();
  });

  test("saving under a second name keeps both boards, and says so", async ({ app, page }) => {
    await app.drag([0, 9], [2, 9]);
    const yours = await app.yours();
    for (const name of ["One", "Two"]) {
      await page.locator("#save-name").fill(name);
      await app.button("Save").click();
      await expect(yours.locator("b").first()).toHaveText(name);
    }
    await expect(yours.locator("b")).toHaveText(["Two", "One"]);
    await expect(page.locator("#yours")).toContainText(/copy/);
  });

  test("undo across Reset, a renaming or a deletion leaves one board", async ({ app, page }) => {
    await app.drag([0, 9], [2, 9]);
    await app.keys("r");
    const yours = await app.yours();
    await app.button("Rename Board 1").click();
    await page.getByLabel("New name").fill("Bar");
    await app.keys("Enter");
    await expect(yours.locator("b")).toHaveText(["Bar"]);
    await app.keys("Escape", "Control+z");
    await app.expectCells("3o!");
    await app.yours();
    await app.button("Delete Bar").click();
    await expect(page.getByText("Deleted Bar")).toBeVisible();
    await app.keys("Escape", "Control+z");
    await app.expectCells("3o!");
    await expect((await app.yours()).locator("li")).toHaveText([/Bar.*On the board now/]);
  });

  test("the tour goes on after a reload and after Reset", async ({ app, page }) => {
    const title = page.locator("#guide-title");
    await app.button("New to Life? Take the tour").click();
    await app.button("Skip").click();
    await expect(title).toHaveText("Still lifes");
    await reloadOnceSaved(app);
    await expect(title).toHaveText("Still lifes");
    await app.keys("ArrowRight", "r");
    await expect(app.generation).toHaveText("0");
    await expect(app.population).toHaveText("14");
    await expect(title).toHaveText("Still lifes");
  });

  test("of several files a damaged one is named, and the rest open under their files' names", async ({ app, page }) => {
    const files = { "first.rle": GLIDER, "broken.rle": "x = 1, y = 1\n?", "last one.cells": "OOO" };
    await page
      .locator("#file")
      .setInputFiles(Object.entries(files).map(([name, text]) => ({ name, mimeType: "", buffer: Buffer.from(text) })));
    await expect(app.notice).toContainText("broken.rle");
    await expect((await app.yours()).locator("b")).toHaveText(["last one", "first"]);
  });

  test("the history entry names a board from the frame that first shows it, before it is saved", async ({
    app,
    page,
  }) => {
    await app.open(GLIDER);
    await app.expectSaved(GLIDER);
    const keys = await page.evaluate(async () => {
      const [board, before] = [document.querySelector("#board"), history.state.board];
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "r", bubbles: true }));
      while (board.population > 0n) await new Promise(requestAnimationFrame);
      return [before, history.state.board];
    });
    expect(keys[1]).not.toBe(keys[0]);
    await app.visit();
    await app.expectCells("!");
  });
});

test.describe("no cell changes unasked", () => {
  test("a click on the status card or on a stamp's card is no edit", async ({ app, page }) => {
    await app.open(GLIDER);
    await page.mouse.click(...(await middleOf(page.locator("#generation"))));
    await app.paste("2o$2o!");
    await expect(page.locator("#outlook")).toHaveText(/\.$/);
    await page.mouse.click(...(await middleOf(page.locator("#outlook"))));
    await app.expectCells(GLIDER);
    await expect(page.locator("#prospects")).toBeVisible();
  });

  test("a right click pins a stamp, and its card's controls keep their places", async ({ app, page }) => {
    await app.drag([0, 0], [2, 0]);
    await app.paste("2o$2o!");
    const goal = page.getByLabel("Find a position");
    await expect(goal).toBeVisible();
    const places = new Set();
    for (const x of [1, 2, 4, 12]) {
      await page.mouse.move(...(await app.point(x, 2)));
      await expect(page.locator("#outlook")).not.toHaveAttribute("aria-busy", "true");
      places.add(JSON.stringify(await goal.boundingBox()));
    }
    expect(places.size).toBe(1);
    await app.drag([6, 1], [6, 1], "right");
    // The mouse dawdles on its way to the card.
    await page.mouse.move(...(await app.point(-9, -9)));
    await page.waitForTimeout(400);
    await app.button("Place").click();
    await app.expectCells("3o2b2o$5b2o!");
  });

  test("Show me uses the board beside it, and leaves nothing behind", async ({ app, page }) => {
    const showMe = async (rule, preset) => {
      await app.menu("Rule and board");
      await page.locator("[name=known]").selectOption(rule);
      if (preset) await app.button(preset).click();
      await page.locator("#show-rule").click();
      await expect(app.state).toHaveText("Running");
    };
    await showMe("Day & Night", "64 × 64 torus");
    await expect(app.rule).toHaveAttribute("title", "B3678/S34678:T64,64");
    await showMe("Hexagonal Life");
    await expect(app.rule).toHaveAttribute("title", /H:T/);
    await app.menu("Rule and board");
    await page.locator("[name=known]").selectOption("Conway's Life");
    await app.applyRule();
    await expect(app.rule).toHaveAttribute("title", "B3/S23");
    await expect(app.speed).toHaveText("16/s");
    await expect(page.locator("#pattern-name")).toBeHidden();
    await app.keys("r");
    await reloadOnceSaved(app);
    await app.example("Gosper glider gun");
    await expect(app.rule).toHaveAttribute("title", "B3/S23");
  });

  test("a change of rule in mid-run can be tried from the start, and going back past it says so", async ({ app }) => {
    await app.open(GLIDER);
    await app.goTo("8");
    await expect(app.generation).toHaveText("8");
    await app.setRule("B2/S");
    await app.button("Back to the start").click();
    await expect(app.notice).toContainText("It changes to B2/S at generation 8");
    await app.button("Try it from the start").click();
    await expect(app.rule).toHaveAttribute("title", "B2/S");
    await app.expectCells(GLIDER);
    await app.keys("ArrowRight");
    await app.menu("Rule and board");
    await app.page.locator("[name=rule]").fill("B36/S23");
    await app.button("Apply from the start").click();
    await expect(app.generation).toHaveText("0");
    await expect(app.rule).toHaveAttribute("title", "B36/S23");
  });

  test.describe("on a phone", () => {
    test.use(PHONE);

    test("the tap that brings Present's controls back draws nothing", async ({ app, page }) => {
      await app.open(GLIDER);
      await app.menu("Share");
      await app.button("Present").tap();
      await expect(page.locator("#transport")).toHaveCSS("opacity", "0");
      await page.touchscreen.tap(60, 200);
      await expect(page.locator("#transport")).toHaveCSS("opacity", "1");
      await app.expectCells(GLIDER);
    });

    test("after a reload with Names on, a tap only asks", async ({ app, page }) => {
      await app.open("2o$2o!");
      await app.menu("Explore");
      await page.getByLabel(/^Names/).check();
      await app.expectSaved('"names":true');
      await app.visit();
      await page.touchscreen.tap(...(await app.point(3, -5)));
      await page.touchscreen.tap(...(await app.point(0, 0)));
      await expect(page.locator("#pointed b")).toHaveText("block");
      await app.expectCells("2o$2o!");
    });
  });
});

test.describe("what is on screen is true", () => {
  test("the greeting says Drag to draw only while a drag draws", async ({ app, page }) => {
    const greeting = page.locator("#greeting");
    await app.button("Pan").click();
    await expect(greeting).not.toContainText("Drag to draw", { useInnerText: true });
    await app.keys("r");
    await expect(greeting).toContainText("Drag to draw", { useInnerText: true });
    await app.drag([0, 9], [2, 9]);
    await app.expectCells("3o!");
  });

  test("after R twice, the notice's Undo brings the drawing back", async ({ app }) => {
    await app.drag([0, 9], [2, 9]);
    await app.keys("r", "r");
    await app.expectCells("!");
    await app.button("Undo", app.notice).click();
    await app.expectCells("3o!");
  });

  test("a search of the catalogue does not hide Yours", async ({ app, page }) => {
    await app.drag([0, 9], [2, 9]);
    await app.menu("Patterns");
    await page.locator("#search").fill("pulsar");
    await app.keys("Escape", "Escape");
    await expect((await app.yours()).getByText("Board 1")).toBeVisible();
  });
});

test.describe("nobody is stuck", () => {
  test("when everything has died the page says so, and offers the start, a starter and the tour", async ({
    app,
    page,
  }) => {
    await app.drag([0, 9]);
    await app.drag([5, 9]);
    await app.keys("Space");
    const died = page.locator("#died");
    await expect(died).toContainText("Everything has died");
    await expect(app.state).toHaveText("Paused");
    await expect(died.getByRole("button")).toHaveCount(3);
    await app.button("Show the start").click();
    await app.expectCells("o4bo!");
    await expect(died).toBeHidden();
  });

  test("at 200% zoom the keyboard can zoom and pan far", async ({ app, page }) => {
    await page.setViewportSize({ width: 640, height: 400 });
    await app.open(GUN);
    const cellsAcross = () => app.board.evaluate((board) => board.cellAt(600, 200).x - board.cellAt(200, 200).x);
    const fitted = await cellsAcross();
    await app.button("More").press("Enter");
    await app.button("Zoom out", page.locator("#menu")).press("Enter");
    await expect.poll(cellsAcross).toBeGreaterThan(1.5 * fitted);
    await app.board.focus();
    await app.keys("Control+Enter", "+", "End", "End", "End");
    await expect.poll(cellsAcross).toBeLessThan(1.2 * fitted);
    await expect.poll(() => app.board.evaluate((board) => board.cellAt(200, 200).x)).toBeGreaterThan(3 * fitted);
  });
});
