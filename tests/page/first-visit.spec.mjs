// What a first visitor can do before the engine has arrived, and the languages of the page.
import { App, expect, GLIDER, test } from "../support/app.mjs";

test("a stroke and a key that come before the engine are shown at once, and kept", async ({ page, site }) => {
  let release;
  const isReleased = new Promise((resolve) => (release = resolve));
  await page.route("**/engine.bin", (route) => isReleased.then(() => route.continue()));
  await page.goto(site, { waitUntil: "domcontentloaded" });
  const app = new App(page);
  await expect(page.getByText("Drag to draw")).toBeVisible();
  await app.drag([0, 0], [2, 0]);
  await expect(page.locator("#early i")).toHaveCount(3);
  await app.keys("g");
  await expect(page.locator("#starting")).toBeVisible();
  release();
  await expect(app.state).toHaveText("Running");
  await expect(app.population).toHaveText("3");
  await expect(page.locator("#early")).toBeHidden();
});

test.describe("in a German browser", () => {
  test.use({ locale: "de-AT" });

  test("the page fetches only German, and speaks it in controls, answers, numbers and errors", async ({
    page,
    site,
  }) => {
    const fetched = [];
    page.on("request", (request) => fetched.push(...(/[\w-]+\.ftl$/.exec(request.url()) ?? [])));
    const app = await new App(page).visit(site);
    await expect(page.locator("html")).toHaveAttribute("lang", "de");
    expect(fetched).toEqual(["de.ftl"]);
    await expect(page.locator("#play")).not.toHaveAccessibleName("Play");
    await app.open(GLIDER);
    await app.board.evaluate((board) => board.step(4000));
    await expect(app.generation).toHaveText("4.000");
    await app.open("x = 3, y = 1\n3o?!");
    await expect(app.notice).toContainText("Zeile 2");
    await expect(app.notice).not.toContainText("is not");
  });

  test("another language can be chosen, and the board stays", async ({ app, page }) => {
    await app.open(GLIDER);
    await page.locator("[data-opens=help]").click();
    await page.locator("#language").selectOption("ja");
    await expect(page.locator("html")).toHaveAttribute("lang", "ja");
    await expect(app.population).toHaveText("5");
    await app.visit();
    await expect(page.locator("html")).toHaveAttribute("lang", "ja");
  });
});
