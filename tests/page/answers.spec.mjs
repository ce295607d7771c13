// When the answers of Identify and Census are shown, replaced and removed.
import { expect, GLIDER, test } from "../support/app.mjs";

const ACCENT = "43,89,224";
const BLOCK_AND_BLINKER = "2o5b3o$2o!";

for (const question of ["Identify", "Census"]) {
  test(`${question}'s answer goes when the board is stepped, run, drawn on or replaced`, async ({ app, page }) => {
    await app.open(GLIDER);
    await app.menu("Explore");
    const changes = [
      () => app.keys("ArrowRight"),
      () => app.keys("ArrowLeft"),
      () => app.keys("Space"),
      () => app.drag([-12, 8]),
      () => app.open(BLOCK_AND_BLINKER),
    ];
    for (const change of changes) {
      await app.button(question).click();
      await expect(page.locator("#finding")).toContainText("The board at generation");
      await change();
      await expect(page.locator("#finding")).toBeEmpty();
      await expect(page.locator("#census li")).toHaveCount(0);
    }
  });
}

test("of questions asked in quick succession, only the last is answered", async ({ app, page }) => {
  await app.open(BLOCK_AND_BLINKER);
  await app.menu("Explore");
  // The clicks are made in one task, so that all of them happen before the engine can answer the first.
  const ask = (...ids) => page.evaluate((ids) => ids.forEach((id) => document.getElementById(id).click()), ids);
  for (const [ids, heading, rows] of [
    [["take-census", "take-census"], "2 objects", 2],
    [["identify", "identify"], "Oscillator with period 2", 0],
    [["identify", "take-census"], "2 objects", 2],
    [["take-census", "identify"], "Oscillator with period 2", 0],
  ]) {
    await ask(...ids);
    await expect(page.locator("#finding")).toContainText(heading);
    await app.rle();
    await expect(page.locator("#finding b")).toHaveText([heading]);
    await expect(page.locator("#census li")).toHaveCount(rows);
  }
});

test("a row is outlined only while it is chosen", async ({ app, page }) => {
  const outline = async () => (await app.colours())[ACCENT] ?? 0;
  const row = page.locator("#census button").first();
  await app.open(BLOCK_AND_BLINKER);
  await app.menu("Explore");
  await app.button("Census").click();
  await row.click();
  await expect.poll(outline).toBeGreaterThan(0);
  await page.locator("#explore-close").click();
  await expect.poll(outline).toBe(0);
  await expect(row).toHaveAttribute("aria-pressed", "false");
  await app.menu("Explore");
  await row.click();
  await expect.poll(outline).toBeGreaterThan(0);
  await app.button("Identify").click();
  await expect.poll(outline).toBe(0);
});

test("a block across the edge of a torus is outlined at each end, and not between", async ({ app, page }) => {
  await app.open("#CXRLE Pos=-32,0\nx = 64, y = 2, rule = B3/S23:T64,64\no62bo$o62bo!");
  await app.menu("Explore");
  await app.button("Census").click();
  await expect(page.locator("#census b")).toHaveText(["Block"]);
  await page.locator("#census button").click();
  const outlinedColumnRanges = () =>
    app.board.locator("canvas").evaluate((canvas, accent) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const columns = new Set();
      for (let at = 0; at < data.length; at += 4)
        if (accent.every((value, channel) => data[at + channel] === value)) columns.add((at / 4) % canvas.width);
      return [...columns].filter((column) => !columns.has(column - 1)).length;
    }, ACCENT.split(",").map(Number));
  await expect.poll(outlinedColumnRanges).toBe(2);
});
