// What Ctrl does to a drag on each system.
import { test } from "../support/app.mjs";

for (const [system, outcome, cells] of [
  ["Macintosh", "erases, as the right button does", "2o!"],
  ["Windows NT 10.0", "draws", "5o!"],
]) {
  test.describe(`on ${system}`, () => {
    test.use({ userAgent: `Mozilla/5.0 (${system})` });
    test(`a drag with Ctrl ${outcome}`, async ({ app, page }) => {
      await app.drag([0, 8], [2, 8]);
      await app.expectCells("3o!");
      await page.keyboard.down("Control");
      await app.drag([4, 8], [2, 8]);
      await app.expectCells(cells);
    });
  });
}
