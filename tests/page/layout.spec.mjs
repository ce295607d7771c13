// No control overlaps another or leaves the window, at many window sizes and with the most controls showing.
import { expect, GLIDER, GUN, test } from "../support/app.mjs";

const PARTS = "status pattern-name menu tools transport zoom explore notice selection why prospects".split(" ");

/** Lists the controls that overlap each other or reach outside the window. */
function collisions(page) {
  return page.evaluate((ids) => {
    const boxes = ids.map((id) => [id, document.getElementById(id).getBoundingClientRect()]);
    const shown = boxes.filter(([, box]) => box.width > 0);
    const overlap = (a, b) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    const isOff = (box) => box.left < 0 || box.top < 0 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1;
    const buttons = [...document.querySelectorAll("#tools button, #transport button, #selection button")];
    return [
      ...buttons.filter((button) => isOff(button.getBoundingClientRect())).map((button) => button.ariaLabel),
      ...shown.flatMap(([id, box], at) => [
        ...(isOff(box) ? [id] : []),
        ...shown.slice(at + 1).flatMap(([other, its]) => (overlap(box, its) ? [`${id} and ${other}`] : [])),
      ]),
    ];
  }, PARTS);
}

const WINDOWS = {
  // 640x400 is 1280x800 at 200%.
  "a mouse": ["320x568", "640x400", "721x800", "760x560", "900x700", "1021x768", "1221x700", "1280x480"],
  fingers: [
    "320x568",
    "327x640",
    "359x740",
    "360x740",
    "568x320",
    "667x375",
    "844x390",
    "768x1024",
    "960x600",
    "1024x768",
  ],
};

const SELECT_OR_STAMP = {
  "a selection": (app) => app.keys("Control+a"),
  async "a stamp"(app) {
    await app.paste(GLIDER);
    await expect(app.page.locator("#outlook")).toHaveText(/\.$/);
  },
};

for (const [input, sizes] of Object.entries(WINDOWS)) {
  test.describe(`with ${input}`, () => {
    test.use({ hasTouch: input === "fingers" });
    for (const [what, take] of Object.entries(SELECT_OR_STAMP)) {
      test(`no control covers another or leaves the window, beside ${what}`, async ({ app, page }) => {
        await app.open(`#N ${"A long name ".repeat(9)}\n#r B3/S23\n${GUN}`);
        await app.goTo("1e12");
        await expect(app.generation).toHaveText("1,000,000,000,000");
        await app.setRule("B2ci3ai4c8/S02ae3eijkq4iz5ar6i7e");
        await take(app);
        await expect(page.locator("#selection")).toBeVisible();
        for (const exploring of [false, true]) {
          if (exploring) await app.menu("Explore");
          // A stamp from another rule brings a notice. The focus keeps that from expiring while it is measured.
          if (await app.notice.isVisible()) await app.button("Dismiss", app.notice).focus();
          for (const size of sizes) {
            const [width, height] = size.split("x").map(Number);
            await page.setViewportSize({ width, height });
            await expect.soft.poll(() => collisions(page), { message: size }).toEqual([]);
          }
        }
      });
    }
  });
}

test("sentences cover nothing in the narrowest window that has floating controls", async ({ app, page }) => {
  await page.setViewportSize({ width: 721, height: 640 });
  await app.open("3o$3o$3o!");
  await app.menu("Explore");
  await page.getByLabel("Why?").check();
  await app.keys("Control+Enter");
  await expect(page.locator("#why")).toContainText("overcrowding");
  await app.open("x = 1, y = 1, rule = JvN29\nA!");
  await expect(app.notice).toContainText("JvN29");
  expect(await collisions(page)).toEqual([]);
});

test.describe("on a small phone on its side", () => {
  test.use({ viewport: { width: 568, height: 320 }, hasTouch: true, isMobile: true });
  test("the whole menu is in reach", async ({ app, page }) => {
    await app.button("More").tap();
    for (const button of await page.locator("#menu button:visible").all())
      await expect(button).toBeInViewport({ ratio: 1 });
  });
});

test.describe("on the narrowest phone", () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });
  test("a stamp's buttons make one row, and a selection's two even ones", async ({ app, page }) => {
    const rows = () =>
      page
        .locator("#selection button:visible")
        .evaluateAll((buttons) =>
          Object.values(Object.groupBy(buttons, (one) => one.offsetTop)).map((row) => row.length),
        );
    await app.open(GUN);
    await app.paste(GLIDER);
    await expect.poll(rows).toEqual([7]);
    await app.keys("Escape", "Control+a");
    await expect.poll(rows).toEqual([6, 6]);
  });
});
