// Gestures that are not meant as edits, such as double clicks or closing a menu, change no cells.
import { CELL, expect, GLIDER, PHONE, test } from "../support/app.mjs";

const BLOCK = "2o$2o!";

async function pasteAsStamp(app, text) {
  await app.page.mouse.move(...(await app.point(6, 0)));
  await app.paste(text);
  await expect(app.page.locator("#selection-detail")).toHaveText("Stamp");
}

/** Draws a block at the origin. Unlike opening one, that leaves the view as it is. */
async function drawBlock(app) {
  await app.drag([0, 0], [1, 0]);
  await app.drag([0, 1], [1, 1]);
}

test("once a stamp is placed, the keys are the clock's again", async ({ app }) => {
  await drawBlock(app);
  await pasteAsStamp(app, BLOCK);
  await app.drag([6, 0]);
  await expect(app.page.locator("#selection")).toBeHidden();
  const cells = (await app.rle()).split("\n").at(-2);
  await app.keys("ArrowRight", "ArrowDown", "f");
  await expect(app.state).toHaveText("Running");
  await app.expectCells(cells);
});

for (const [way, place] of Object.entries({
  "the Place button": async (app) => {
    const { x, y } = await app.button("Place").boundingBox();
    await app.page.mouse.move(x + 5, y + 5, { steps: 8 });
    await app.button("Place").click();
  },
  "a click": (app) => app.drag([6, 0]),
})) {
  test(`${way} puts a stamp where the keys left it`, async ({ app }) => {
    await drawBlock(app);
    await pasteAsStamp(app, "3o!");
    await app.keys("ArrowDown", "ArrowDown");
    await place(app);
    await app.expectCells("2o$2o$5b3o!");
  });
}

test("undo with a floating stamp only drops it", async ({ app }) => {
  await drawBlock(app);
  await pasteAsStamp(app, "3o!");
  await app.keys("Control+z");
  await expect(app.page.locator("#selection")).toBeHidden();
  await app.expectCells(BLOCK);
});

test("a double click on a pattern or on Apply draws nothing", async ({ app, page }) => {
  await app.menu("Patterns");
  await page.locator("#library .entry", { has: page.getByText("Block", { exact: true }) }).dblclick({ delay: 40 });
  await app.expectCells(BLOCK);
  await app.menu("Rule and board");
  await page.locator("[name=rule]").fill("B36/S23");
  await app.button("Apply").dblclick({ delay: 80 });
  await expect(app.rule).toHaveAttribute("title", "B36/S23");
  await app.expectCells(BLOCK);
});

test("a click that leaves a label's field or a list changes no cell", async ({ app, page }) => {
  await drawBlock(app);
  await app.menu("Explore");
  await page.getByText("Labels and arrows").click();
  await app.button("Add label").click();
  await expect(page.getByLabel("Label's text")).toBeFocused();
  await app.drag([6, 6]);
  await pasteAsStamp(app, "3o!");
  await page.getByLabel("How it is placed").focus();
  await app.drag([6, 0]);
  await app.expectCells(BLOCK);
  await app.drag([6, 0]);
  await expect(app.population).toHaveText("7");
});

test("a palm leaves a pen's stroke alone", async ({ app, page, context }) => {
  const session = await context.newCDPSession(page);
  const pen = async (type, cell) => {
    const [x, y] = await app.point(...cell);
    const buttons = Number(type !== "mouseReleased");
    await session.send("Input.dispatchMouseEvent", { type, x, y, button: "left", buttons, pointerType: "pen" });
  };
  await pen("mousePressed", [0, 0]);
  await pen("mouseMoved", [2, 0]);
  await app.touch([[8, 8]], [[9, 9]]);
  await pen("mouseMoved", [4, 0]);
  await pen("mouseReleased", [4, 0]);
  await app.expectCells("5o!");
});

test("a middle drag pans and pastes nothing", async ({ app, page }) => {
  await page.evaluate(() => addEventListener("mouseup", (event) => (globalThis.pastes = !event.defaultPrevented)));
  await app.drag([0, 0], [3, 0], "middle");
  expect(await page.evaluate(() => globalThis.pastes)).toBe(false);
});

test("one notch of the wheel zooms as much far out as close up, and a drag there draws nothing", async ({
  app,
  page,
}) => {
  await drawBlock(app);
  await page.mouse.move(...(await app.point(0, 0)));
  for (let notch = 0; notch < 30; notch++) await page.mouse.wheel(0, 100);
  await app.expectSaved(`_${Math.round(1000 * (Math.log2(CELL) - 10))}"`);
  await app.drag([3, 3], [9, 9]);
  await expect(app.notice).toContainText("Zoom in to draw");
  await app.expectCells(BLOCK);
});

test("an example keeps the board and rule that were chosen, but not the speed", async ({ app }) => {
  await app.setRule("B36/S23:T30,30");
  await app.keys(...Array(11).fill("ArrowUp"));
  await expect(app.speed).toHaveText("Max");
  await app.example("Glider");
  await expect(app.rule).toHaveAttribute("title", "B36/S23:T30,30");
  await expect(app.speed).toHaveText("16/s");
});

test("a pattern far from the origin is centred on a bounded board", async ({ app }) => {
  await app.open(GLIDER);
  await app.goTo("4000");
  await expect(app.generation).toHaveText("4,000");
  await app.setRule("B3/S23:T20,20");
  await app.expectCells(GLIDER);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the tap that closes the menu draws nothing, and the next one does", async ({ app, page }) => {
    await app.button("More").tap();
    await page.touchscreen.tap(...(await app.point(-8, -12)));
    await expect(app.button("More")).toHaveAttribute("aria-expanded", "false");
    await page.touchscreen.tap(...(await app.point(0, 0)));
    await app.expectCells("o!");
  });

  test("after a reload with Why? on, a tap only asks", async ({ app, page }) => {
    await app.open(BLOCK);
    await app.menu("Explore");
    await page.getByLabel("Why?").check();
    await app.expectSaved('"why":true');
    await app.visit();
    await page.touchscreen.tap(...(await app.point(3, -3)));
    await expect(page.locator("#why")).toContainText("Dead");
    await app.expectCells(BLOCK);
  });
});
