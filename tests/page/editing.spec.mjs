import { App, expect, GLIDER, PHONE, R_PENTOMINO, test } from "../support/app.mjs";

/** The accent colour, give or take the rounding of the tint that lies over a stamp. */
const ACCENT = /^4[23],89,22[34]$/;

for (const [device, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(`on a ${device}`, () => {
    test.use(options);
    const stroke = (app, from, to = from) => (options.hasTouch ? app.touch([from], [to]) : app.drag(from, to));
    const use = (app, name) => app.button(name)[options.hasTouch ? "tap" : "click"]();
    const useFromMenuOnPhone = (app, name) => (options.hasTouch ? app.menu(name) : use(app, name));

    test("a teacher draws, steps, goes back and tries again", async ({ app, page }) => {
      await stroke(app, [0, 6], [0, 8]);
      await stroke(app, [1, 6]);
      await stroke(app, [-1, 7]);
      await app.expectCells(R_PENTOMINO);
      for (let count = 0; count < 10; count++) await use(app, "Step");
      await expect(app.generation).toHaveText("10");
      await expect(app.population).toHaveText("11");
      for (let count = 0; count < 10; count++) await use(app, "Step back");
      await expect(app.generation).toHaveText("0");
      await app.expectCells(R_PENTOMINO);

      await use(app, "Erase");
      await stroke(app, [-1, 7], [-1, 6]);
      await stroke(app, [1, 6]);
      await use(app, "Step");
      await app.expectCells("3o!");
      await useFromMenuOnPhone(app, "Reset");
      await app.button("Undo", app.notice).click();
      await app.expectCells("3o!");
      await page.locator("#timeline").fill("0");
      await app.expectCells("o$o$o!");
    });

    test("a hobbyist pastes a pattern, moves a glider by one cell, runs it and sends it", async ({
      app,
      page,
      browser,
    }) => {
      await app.menu("Open");
      await page.locator("#pattern-text").fill("bo$2bo$3o4$6b2o$6b2o!");
      await app.button("Open", page.locator("#opener")).click();
      await expect(app.population).toHaveText("9");
      await useFromMenuOnPhone(app, "Select");
      await stroke(app, [-4, -4], [-2, -2]);
      await expect(app.button("Rotate")).toBeVisible();
      await stroke(app, [-3, -3], [-2, -3]);
      await app.expectCells("bo$2bo$3o4$5b2o$5b2o!");
      await use(app, "Deselect");
      await app.goTo("12");
      await expect(app.generation).toHaveText("12");
      const link = await app.link({ asItIsNow: true });

      const context = await browser.newContext(options);
      const friend = await new App(await context.newPage()).visit(link);
      expect(await friend.rle()).toBe(await app.rle());
      await expect.poll(() => friend.colours()).toEqual(await app.colours());
      await context.close();
    });

    test("a library pattern is stamped where it is put", async ({ app, page }) => {
      await stroke(app, [0, 6], [2, 6]);
      await app.menu("Patterns");
      await page.locator("#search").fill("block conway");
      await use(app, "Stamp Block");
      await expect(app.button("Place")).toBeVisible();
      await app.expectCells("3o!");
      await stroke(app, [0, 0], [1, 3]);
      if (options.hasTouch) await use(app, "Place");
      await app.expectCells("2o$2o3$3o!");
    });
  });
}

test("the keyboard alone draws, selects, turns and clears, and any other key still starts", async ({ app, page }) => {
  await app.keys("Control+Enter", "Enter", "ArrowRight", "Enter", "ArrowRight", "Enter", "ArrowDown", "Enter");
  await app.expectCells("3o$2bo!");
  await expect(page.locator("#announcer")).toContainText("Cell 2, 1: alive");
  await app.keys("Shift+ArrowLeft", "Shift+ArrowLeft", "Shift+ArrowUp", "h");
  await app.expectCells("3o$o!");
  await app.keys("]");
  await app.expectCells("2o$bo$bo!");
  await app.keys("v");
  await app.expectCells("bo$bo$2o!");
  await app.keys("Delete");
  await app.expectCells("!");
  await app.keys("Control+z", "q");
  await expect(app.state).toHaveText("Running");
  await app.keys("Escape", "h");
  await expect(app.state).toHaveText("Paused");
});

test("the clipboard carries RLE both ways, and a stamp of another rule says so", async ({ app, page }) => {
  await app.paste(`#r B36/S23\n${GLIDER}`);
  await expect(app.rule).toHaveAttribute("title", "B36/S23");
  await app.keys("Control+a", "Control+x");
  await app.expectCells("!");
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toBe(`x = 3, y = 3, rule = B36/S23\n${GLIDER}\n`);
  await app.keys("Control+z");
  await app.paste("x = 2, y = 1, rule = Life\n2o!");
  await expect(app.notice).toContainText("for the rule B3/S23");
  await page.mouse.move(...(await app.point(9.5, -5.5)));
  await expect.poll(async () => app.colourAt(await app.point(9.5, -5.5))).toMatch(ACCENT);
  await app.keys("Escape");
  await app.expectCells(GLIDER);
  await expect(app.rule).toHaveAttribute("title", "B36/S23");
});

test("a cut that the clipboard refuses leaves the cells on the board", async ({ app, page }) => {
  await app.open(GLIDER);
  await page.evaluate(() => void (navigator.clipboard.write = () => Promise.reject(new Error("Not allowed"))));
  await app.keys("Control+a", "Control+x");
  await expect(app.notice).toContainText("did not allow copying");
  await app.expectCells(GLIDER);
});

test("the timeline has a stop for each generation while the board runs", async ({ app, page }) => {
  await app.open(GLIDER);
  await app.keys("ArrowUp", "Space");
  await expect.poll(async () => Number(await page.locator("#timeline").getAttribute("max"))).toBeGreaterThan(20);
  await page.locator("#timeline").fill("10");
  await expect(app.state).toHaveText("Paused");
  await expect(app.generation).toHaveText("10");
});

test("every kind of change is undone and redone", async ({ app }) => {
  const states = [await app.rle()];
  for (const change of [
    () => app.drag([0, 9], [5, 9]),
    () => app.setRule("B36/S23:P4,40"),
    () => app.open(GLIDER),
    () => app.keys("Control+a", "ArrowLeft"),
    () => app.button("Random fill").click(),
    () => app.keys("r"),
  ]) {
    await change();
    await expect.poll(() => app.rle()).not.toBe(states.at(-1));
    states.push(await app.rle());
  }
  for (const [key, order] of [
    ["Control+z", states.toReversed()],
    ["Control+Shift+z", states],
  ]) {
    for (const state of order.slice(1)) {
      await app.keys(key);
      await expect.poll(() => app.rle()).toBe(state);
    }
  }
});

test("the timeline scrubs across an edit, and back from a million", async ({ app, page }) => {
  await app.open(GLIDER);
  await app.goTo("40");
  await expect(app.generation).toHaveText("40");
  await app.drag([-15, 5], [-13, 5]);
  await app.goTo("1,000,000");
  await expect(app.generation).toHaveText("1,000,000");
  await app.keys("ArrowLeft");
  await expect(app.generation).toHaveText("999,999");
  for (const [generation, population] of [
    ["39", "5"],
    ["40", "8"],
    ["0", "5"],
    ["777", "8"],
  ]) {
    await page.locator("#timeline").fill(generation);
    await expect(app.generation).toHaveText(generation);
    await expect(app.population).toHaveText(population);
  }
});

test("the library is searched, and draws its thumbnails", async ({ app, page }) => {
  await app.menu("Patterns");
  await page.locator("#search").fill("lwss");
  const found = page.locator("#library li").first();
  await expect(found).toContainText("Lightweight spaceship");
  await expect.poll(() => found.locator("life-board").evaluate((board) => board.population)).toBe(9n);
  await found.locator(".entry").click();
  await expect(page.locator("#pattern-name")).toHaveText("Lightweight spaceship");
});

test("steps asked for during a long journey end it, and none outlives a reset", async ({ app, page }) => {
  await app.setRule("B2/S:T200,200");
  await app.button("Random fill").click();
  await app.goTo("1e12");
  await expect(page.locator("#progress")).toBeVisible();
  await app.keys("ArrowRight");
  await expect(page.locator("#progress")).toBeHidden();
  await app.goTo("1e12");
  await app.keys("ArrowRight", "ArrowRight", "r");
  await expect(app.notice).toContainText("reset");
  await app.board.evaluate((board) => board.step(0));
  await expect(app.generation).toHaveText("0");
});
