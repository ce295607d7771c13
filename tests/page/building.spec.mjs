// Building with stamps: the prediction of what a stamp would do, Find a position, and the names of objects.
import { expect, GLIDER, GUN, PHONE, test } from "../support/app.mjs";

for (const [input, options] of [
  ["mouse", {}],
  ["touch", PHONE],
]) {
  test.describe(`by ${input}`, () => {
    test.use(options);
    const use = (control) => (input === "touch" ? control.tap() : control.click());

    /** Takes a pattern from the catalogue as a stamp, and moves the stamp over `cell`. */
    async function stampAt(app, name, cell) {
      await app.menu("Patterns");
      await app.page.locator("#search").fill(name);
      await use(app.button(`Stamp ${name}`).first());
      await expect(app.page.locator("#prospects")).toBeVisible();
      const point = await app.board.evaluate((board, [x, y]) => {
        const { left, top, right, bottom } = board.getBoundingClientRect();
        const along = (from, to, isThere) => Array.from({ length: to - from }, (_, at) => from + at).find(isThere) + 2;
        return [
          along(left, right, (at) => board.cellAt(at, top + 1).x >= x),
          along(top, bottom, (at) => board.cellAt(left + 1, at).y >= y),
        ];
      }, cell);
      if (input === "touch") await app.page.touchscreen.tap(...point);
      else await app.page.mouse.move(...point);
      // A stamp counts as left at a place once the pointer has rested there for 300 ms.
      await app.page.waitForTimeout(400);
    }

    test("the gun is said to be a gun, and an eater stops its stream", async ({ app, page }) => {
      await app.example("Gosper glider gun");
      await app.menu("Explore");
      await use(app.button("Identify"));
      await expect(page.locator("#finding")).toContainText(/gun of period 30 that fires one glider to the south-east/i);
      await use(app.button("Close Explore"));
      const [left, top] = /Pos=(\S+),(\S+)/
        .exec(await app.rle())
        ?.slice(1)
        .map(Number) ?? [0, 0];
      await stampAt(app, "Eater 1", [left + 31, top + 14]);
      await page.getByLabel("Find a position").selectOption("eats");
      await expect(page.locator("#find-number")).toHaveText(/^1 of/, { timeout: 45_000 });
      await use(app.button("Next find"));
      await expect(page.locator("#find-number")).toHaveText(/^2 of/);
      await expect(page.locator("#outlook")).toHaveText(/^The gliders? (is|are) eaten\.$/);
      await use(app.button("Place"));
      await app.goTo("3000");
      await expect(app.generation).toHaveText("3,000");
      expect(Number(await app.population.textContent())).toBeLessThan(100);
    });

    test("two gliders make a block", async ({ app, page }) => {
      await app.example("Glider");
      await stampAt(app, "Glider", [8, 1]);
      await expect(page.locator("#outlook")).toHaveText("They never meet.");
      await page.getByLabel("Find a position").selectOption("a block");
      await expect(page.locator("#outlook")).toHaveText(/^It makes one block\. It uses up one glider\./, {
        timeout: 45_000,
      });
      await use(app.button("Place"));
      await app.goTo("500");
      await app.expectCells("2o$2o!");
    });
  });
}

test("names label the ash, tell more when pointed at, and lead to the catalogue", async ({ app, page }) => {
  await app.open("2o6b3o$2o!");
  await app.menu("Explore");
  await page.getByLabel(/^Names/).check();
  await expect(app.board.getByRole("listitem")).toHaveText([/block|blinker/, /block|blinker/]);
  await page.mouse.move(...(await app.point(3.5, -1)));
  await expect(page.locator("#coordinates")).toHaveText("9, 0");
  await expect(page.locator("#pointed p")).toHaveText("blinker oscillator with period 2");
  await app.button("In the catalogue").click();
  await expect(page.locator("#library .entry b").first()).toHaveText("Blinker");
});

test("a census counts a gun as one object", async ({ app, page }) => {
  await app.open(GUN);
  await app.goTo("120");
  await app.menu("Explore");
  await app.button("Census").click();
  await expect(page.locator("#census b")).toHaveText(["Glider", "Gun of period 30"]);
});

test("Shift draws a straight line, and a stamp is advanced, laid by xor and at hand again", async ({ app, page }) => {
  await page.keyboard.down("Shift");
  await app.drag([0, 0], [6, 2]);
  await page.keyboard.up("Shift");
  await app.expectCells("7o!");
  await app.paste("o$o$o!");
  await expect(page.locator("#prospects")).toBeVisible();
  await app.keys(".");
  await page.getByLabel("How it is placed").selectOption("xor");
  await app.drag([3, 0]);
  await app.expectCells("2o3b2o!");
  await app.menu("Explore");
  await app.button("Recent stamp 1", page.locator("#explore")).click();
  await expect(page.locator("#selection-detail")).toHaveText("Stamp");
});

test("on a torus and mid-run, the outlook is true or says that it waits", async ({ app, page }) => {
  await app.open(`x = 3, y = 3, rule = B3/S23:T30,30\n${GLIDER}`);
  await app.paste("2o$2o!");
  await page.mouse.move(...(await app.point(-15, -15)));
  await expect(page.locator("#outlook")).toHaveText(/^(Settles at|Everything is gone|The )/);
  await app.keys("Space");
  await expect(page.locator("#outlook")).toHaveText("Pause to see what it would do.");
});

test("a list that was used by mouse gives the keys back, and Escape in one lets go of the stamp", async ({
  app,
  page,
}) => {
  const blend = page.getByLabel("How it is placed");
  await app.open(GLIDER);
  await app.paste("2o$2o!");
  await blend.click();
  await blend.selectOption("xor");
  await expect(app.board).toBeFocused();
  await blend.focus();
  await app.keys("Escape");
  await expect(page.locator("#prospects")).toBeHidden();
  await expect(app.board).toBeFocused();
  await app.expectCells(GLIDER);
});

test("the outlook writes a long number as the rest of the page does", async ({ app, page }) => {
  await app.open("#CXRLE Gen=1000000\nx = 1, y = 1\no!");
  await app.paste("o!");
  await expect(page.locator("#outlook")).toHaveText("Everything is gone at generation 1,000,001.");
});

test("a bare Snark from the shelf of parts is found a place where it turns the glider", async ({ app, page }) => {
  await app.open("bo$2bo$3o!");
  await app.menu("Patterns");
  await app.button("Parts").click();
  await page.locator("#search").fill("snark");
  await expect(app.button("Parts")).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator("#library .entry").first()).toContainText("It turns a glider by 90°");
  await app.button("Stamp Snark").click();
  await expect(page.locator("#selection")).toBeVisible();
  await app.keys(...Array(20).fill(["ArrowRight", "ArrowDown"]).flat());
  await page.locator("#goal").selectOption("1,-1");
  await expect(page.locator("#outlook")).toHaveText(
    "The glider is turned to the north-east, and the Snark is unharmed.",
  );
});

test("Identify has statistics, a link to Catagolue and a copy for the forum", async ({ app, page }) => {
  await app.open("xp14_j9d0d9j");
  await app.menu("Explore");
  await app.button("Identify").click();
  await page.locator("#statistics summary").click();
  await expect(page.locator("#period-map")).toContainText("Period 14");
  await expect(page.locator("#finding a")).toHaveAttribute("href", /object\/xp14_j9d0d9j\/b3s23$/);
  await app.button("Copy for the forum").click();
  await expect(app.notice).toContainText("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^Tumbler\n.*Mod: 7\n.*\[code\]\nx = .*!\n\[\/code\]/s,
  );
});
