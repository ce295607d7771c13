// Keys, dialogs and the canvas keep working after unusual sequences of actions.
import { expect, GLIDER, test } from "../support/app.mjs";

test("Space starts the board after a dialog has closed, however it was closed", async ({ app, page }) => {
  const closings = [
    () => app.keys("Escape"),
    () => app.button("Close", page.locator("#patterns")).click(),
    () => page.locator("#library .entry", { hasText: "Blinker" }).click(),
  ];
  for (const close of closings) {
    await app.menu("Patterns");
    await close();
    await app.keys("Space");
    await expect(app.state).toHaveText("Running");
    await expect(page.locator("#patterns")).toBeHidden();
    await app.keys("Space");
  }
});

test("the middle of the first screen is free for a drag", async ({ app }) => {
  for (let row = -5; row <= 5; row++) {
    await app.drag([0, row], [2, row]);
    await app.expectCells("3o!");
    await app.keys("r");
    await expect(app.page.locator("#welcome")).toBeVisible();
  }
});

test("an error goes once something else has been done", async ({ app }) => {
  await app.open("x = 1, y = 1\n?");
  await expect(app.notice).toBeVisible();
  await app.drag([0, 0], [2, 0]);
  await expect(app.notice).toBeHidden();
});

test("the rule dialog refuses half a rule and an empty board, and marks the field at fault", async ({ app, page }) => {
  const marked = page.locator("#rules [aria-invalid=true]");
  for (const rule of ["b", "s", "/", "B3/S23:T0,0"]) {
    await app.setRule(rule);
    await expect(marked).toHaveAttribute("name", "rule");
    await app.keys("Escape");
  }
  await app.menu("Rule and board");
  await page.locator("[name=shape]").selectOption("T");
  await page.locator("[name=height]").fill("0");
  await app.applyRule();
  await expect(marked).toHaveAttribute("name", "height");
  await expect(app.rule).toHaveAttribute("title", "B3/S23");
});

test("R and Ctrl+Z work on a Cyrillic or a Greek keyboard", async ({ app, page }) => {
  const press = (init) =>
    page.evaluate(
      (init) => document.body.dispatchEvent(new KeyboardEvent("keydown", { ...init, bubbles: true })),
      init,
    );
  await app.open(GLIDER);
  for (const [r, z] of ["кя", "ρζ"]) {
    await press({ key: r, code: "KeyR" });
    await expect(app.population).toHaveText("0");
    await press({ key: z, code: "KeyZ", ctrlKey: true });
    await expect(app.population).toHaveText("5");
  }
});

test("the board is drawn again when the canvas gets its context back", async ({ app }) => {
  await app.open(GLIDER);
  const before = await app.colours();
  await app.board.locator("canvas").evaluate((canvas) => {
    canvas.getContext("2d").reset();
    canvas.dispatchEvent(new Event("contextrestored"));
  });
  await expect.poll(() => app.colours()).toEqual(before);
});

test("the graph says what it lacks after a vast jump, and follows a board near generation 10^16", async ({
  app,
  page,
}) => {
  await app.open(GLIDER);
  await app.menu("Explore");
  await page.getByLabel("Population graph").check();
  await app.goTo("1e16");
  await expect(page.locator("#graph-range")).toHaveText(/^Generations 0 to 1×10¹⁶. All are drawn up to/, {
    timeout: 30_000,
  });
  await app.keys("ArrowRight", "ArrowRight", "ArrowRight");
  await expect.poll(() => app.rle()).toContain("Gen=10000000000000003");
});

test.describe("on a phone on its side", () => {
  test.use({ viewport: { width: 568, height: 320 }, hasTouch: true, isMobile: true });
  test("a rule's error is in view", async ({ app, page }) => {
    await app.setRule("B9/S23");
    await expect(page.locator("#rule-error")).toBeInViewport({ ratio: 1 });
  });
});
