// Rule files, History rules and hexagonal grids in the page.
import { App, expect, GLIDER, test } from "../support/app.mjs";

const MARCH = `@RULE March
@TABLE
n_states:3
neighborhood:oneDimensional
symmetries:none
0,1,0,1
1,0,0,2
1,2,0,2
@COLORS
1 255 0 0
2 0 0 255
@NAMES
1 <b>head</b>
2 trail
`;

test("a rule file names and colours the states, and travels through a reload and a link", async ({ app, browser }) => {
  await app.open(MARCH, "March.rule");
  await expect(app.rule).toHaveAttribute("title", "March");
  await app.button("1: <b>head</b>").click();
  await app.drag([0, 0]);
  await app.keys("ArrowRight", "ArrowRight");
  const runs = async (app) => /^x.*\n(.*)/m.exec(await app.rle())[1];
  await expect.poll(() => runs(app)).toBe("2BA!");
  await expect.poll(async () => app.colourAt(await app.point(2, 0))).toBe("255,0,0");
  await app.expectSaved("2BA!");
  await app.visit();
  const link = await app.link({ asItIsNow: true });
  const recipient = await new App(await browser.newPage()).visit(link);
  await recipient.keys("ArrowRight");
  await expect.poll(() => runs(recipient)).toBe("3BA!");
  await recipient.page.close();
});

test("a faulty rule file names its line, and the board stays", async ({ app }) => {
  await app.open(GLIDER);
  await app.open(MARCH.replace("1,0,0,2", "1,0,7,2"), "March.rule");
  await expect(app.notice).toContainText("line 7");
  await app.expectCells(GLIDER);
});

test("History is turned on for any two-state pattern, and its marks are taken off", async ({ app, page }) => {
  await app.open("3o!");
  await expect(page.locator("#states")).toBeHidden();
  await app.menu("Explore");
  await page.locator("#history").check();
  await expect(app.rule).toHaveAttribute("title", /History/);
  await app.keys("ArrowRight");
  await app.expectCells(".A$BAB$.A!");
  await app.button("Take marks off").click();
  await app.expectCells("o$o$o!");
});

test("every example in the rule dialog has something to show", async ({ app, page }) => {
  test.slow();
  const rules = await page.locator("[name=known] optgroup option").evaluateAll((all) => all.map(({ value }) => value));
  expect(rules.length).toBeGreaterThan(20);
  for (const rule of rules) {
    await app.menu("Rule and board");
    await page.locator("[name=known]").selectOption(rule);
    const before = await app.rle();
    await page.locator("#show-rule").click();
    await expect.poll(() => app.rle(), { message: rule }).not.toBe(before);
    await expect(app.population, rule).not.toHaveText("0");
    await expect(page.locator("#notice.failure"), rule).toBeHidden();
  }
});

test("a GIF shows what the canvas shows: hexagons, ages, the board's edge and labels", async ({ app, page }) => {
  // A GIF of a view of this size is not scaled.
  await page.setViewportSize({ width: 450, height: 664 });
  await app.open(`#C [[ LABEL 0 -3 16 "Here" ]]\nx = 3, y = 3, rule = B2/S34H:T12,12\n${GLIDER}`);
  await app.menu("Explore");
  await page.getByLabel("Colour by age").check();
  await app.button("Close Explore").click();
  await app.menu("Share");
  const png = await app.film("Picture");
  const gif = await app.film("Video", "GIF", "5 s");
  const differingFraction = await page.evaluate(
    async (files) => {
      const decode = (base64) => Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
      const [a, b] = await Promise.all(files.map((file) => createImageBitmap(new Blob([decode(file)]))));
      const [first, second] = [a, b].map((image) => {
        const context = new OffscreenCanvas(b.width, b.height).getContext("2d");
        context.drawImage(image, 0, 0, b.width, b.height);
        return context.getImageData(0, 0, b.width, b.height).data;
      });
      return first.filter((byte, at) => Math.abs(byte - second[at]) > 24).length / first.length;
    },
    [png, gif].map(({ bytes }) => bytes.toString("base64")),
  );
  expect(differingFraction).toBeLessThan(0.001);
});
