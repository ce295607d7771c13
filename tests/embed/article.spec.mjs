// The example article in www/examples, on a phone.
import { PHONE } from "../support/app.mjs";
import { expectAccessible } from "../support/axe.mjs";
import { expect, generation, read, test } from "../support/embed.mjs";

test.use(PHONE);
test.beforeEach(async ({ page, show }) => page.goto(`${await show("")}examples/index.html`));

test("a tap switches a cell of the rule's figure, and the caption follows", async ({ page }) => {
  await expect(page.locator("#fate")).toHaveText("The middle cell sees 5, so it stays empty.");
  await page.locator("#rule").tap();
  await expect(page.locator("#fate")).toHaveText("The middle cell sees 5, so it dies.");
  await page.getByRole("button", { name: "Start again" }).tap();
  await page.getByRole("button", { name: "Next generation" }).tap();
  await expect(page.locator("#fate")).toHaveText("The middle cell sees 4, so it stays empty.");
});

test("the glider runs, and the gun is labelled as it fires", async ({ page }) => {
  await page.locator("#glider").scrollIntoViewIfNeeded();
  await expect.poll(() => generation(page, "glider")).toBeGreaterThan(2);
  await page.locator("#gun").scrollIntoViewIfNeeded();
  await expect(page.locator("#gun").getByRole("listitem")).toHaveText(["two queen bees", /30 generations/]);
});

test("the slider takes the bee to and fro", async ({ page }) => {
  const picture = () => page.locator("#bee").evaluate(async (board) => (await board.read(0, 0, 22, 7)).join(""));
  const start = await picture();
  await page.getByRole("slider").fill("15");
  expect([(await picture()) === start, await read(page, "bee", "generation")]).toEqual([false, 15n]);
  await page.getByRole("slider").fill("30");
  expect(await picture()).toBe(start);
});

test("the long exposure is brightest at a block, and the page fits a phone", async ({ page }) => {
  const light = (x, y) =>
    page
      .locator("#exposure")
      .evaluate((canvas, [x, y]) => canvas.getContext("2d").getImageData(x, y, 1, 1).data[0], [x, y]);
  await expect.poll(() => light(3, 7)).toBeGreaterThan(200);
  expect(await light(0, 20)).toBeLessThan(30);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  await expectAccessible(page);
});
