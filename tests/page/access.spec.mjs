import { readFileSync } from "node:fs";
import { expect, PHONE, test } from "../support/app.mjs";
import { expectAccessible } from "../support/axe.mjs";
import { photograph } from "../support/pictures.mjs";

for (const [theme, options] of Object.entries({
  Light: {},
  Dark: PHONE,
  "Black on white": PHONE,
  "Cornflower on black": {},
})) {
  test.describe(`in the theme ${theme}`, () => {
    test.use(options);
    test("axe finds nothing", async ({ app, page }) => {
      test.slow();
      await app.menu("Theme");
      await page.getByLabel(theme, { exact: true }).check();
      await expectAccessible(page);
      await app.keys("Escape");
      await expectAccessible(page);
      for (const name of ["Patterns", "Rule and board", "Open", "Share", "Help"]) {
        await app.menu(name);
        await expectAccessible(page);
        await app.keys("Escape");
      }
      await app.open("#N Pair\nx = 7, y = 2, rule = LifeHistory\n2A3.2A$2A3.2A!");
      await app.keys("Control+a");
      await app.menu("Explore");
      await app.button("Census").click();
      await page.locator("#census button").click();
      await expectAccessible(page);
      await page.getByText("Labels and arrows").click();
      await app.button("Add arrow").click();
      await app.paste("bo$2bo$3o!");
      await expect(page.locator("#outlook")).toHaveText(/\.$/);
      await expectAccessible(page);
    });
  });
}

for (const [screen, options] of Object.entries({ desktop: {}, "dark phone": { ...PHONE, colorScheme: "dark" } })) {
  test.describe(`on a ${screen}`, () => {
    test.use(options);
    test("axe finds nothing in the dialogs that are not in the menu, nor in Yours", async ({ app, page }) => {
      test.slow();
      await app.open(readFileSync(new URL("../fixtures/two-patterns.zip", import.meta.url)), "two.zip");
      await expect(page.locator("#choices button")).toHaveCount(2);
      await expectAccessible(page);
      await page.locator("#choices button", { hasText: "row" }).click();
      await app.expectCells("3o!");
      await app.open("#N Pair\n#O Me\n#C Two cells\n2o!");
      for (const opener of [page.locator("#pattern-name"), app.button("Go to generation")]) {
        await opener.click();
        await expectAccessible(page);
        await app.keys("Escape");
      }
      await expect(await app.yours()).toContainText("Pair");
      await expectAccessible(page);
    });

    test("axe finds nothing on the way from a typed name to its film, nor with a photograph", async ({ app, page }) => {
      test.slow();
      await app.button("Your name").click();
      await page.locator("#write-text").fill("Al");
      await expectAccessible(page);
      await app.button("Have gliders write it").click();
      await expect(app.generation).not.toHaveText("0");
      await app.link();
      await app.button("QR code").click();
      await expectAccessible(page);
      const film = await app.prepareFilm("Video", "5 s");
      await expectAccessible(page);
      await app.button("Make it").click();
      await film.locator("video").waitFor({ timeout: 60_000 });
      await expectAccessible(page);
      await app.keys("Escape");
      await app.prepareFilm("Picture");
      await app.button("Download", film).waitFor();
      await expectAccessible(page);
      await app.open(photograph(400, 300), "photograph.bmp");
      await expect(page.locator("#photograph")).toBeVisible();
      await expectAccessible(page);
    });
  });
}

test("a dialog gives the focus back, and the state is announced politely", async ({ app, page }) => {
  await app.button("Help").focus();
  await app.keys("Enter");
  await expect(page.locator("#life-rules .picture")).toHaveCount(4);
  await app.keys("Escape");
  await expect(app.button("Help")).toBeFocused();
  expect(await app.button("Help").evaluate((button) => getComputedStyle(button).outlineStyle)).toBe("solid");
  await app.keys("x");
  await expect(page.getByRole("status").first()).toHaveText("Running");
  await app.keys("x");
  await expect(page.getByRole("status").first()).toHaveText(/^Paused at generation \d+, population 0$/);
});
