// The Patterns dialog: browsing, searching and filtering the catalogue, and its names in Identify and Census.
import { App, expect, PHONE, test } from "../support/app.mjs";
import { expectAccessible } from "../support/axe.mjs";

const names = (page) => page.locator("#library .entry b");
const tile = (page, name) => page.locator("#library li", { has: page.getByText(name, { exact: true }) });

test("nothing of the catalogue or the tour is fetched until it is needed", async ({ page, site }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(...(/catalogue\.json|names\.json|tour-/.exec(request.url()) ?? [])));
  const app = await new App(page).visit(site);
  await app.open("2o$2o!");
  await app.menu("Explore");
  await app.button("Identify").click();
  await expect(page.locator("#finding b")).toHaveText("Block");
  expect(fetched).toEqual([]);
  await app.menu("Patterns");
  await expect(names(page).first()).toBeVisible();
  expect(fetched).toEqual(["catalogue.json"]);
});

test("it opens on a short shelf that the showpieces lead, and gives credit", async ({ app, page }) => {
  await app.menu("Patterns");
  await expect(page.locator("#credit")).toHaveText("1,879 patterns · Credit: LifeWiki's contributors");
  const shelf = await names(page).allTextContents();
  expect(shelf.slice(0, 5)).toEqual(["Turing machine", "OTCA metapixel", "Primer", "Breeder 1", "Sir Robin"]);
  expect(shelf.length).toBeLessThan(30);
  await expect(tile(page, "Weekender")).toContainText(/2c\/7 orthogonal, period 7.*David Eppstein/);
  await expect(tile(page, "Weekender").getByRole("link")).toHaveAttribute(
    "href",
    "https://conwaylife.com/wiki/Weekender",
  );
  await page.getByRole("button", { name: /See all \d+ under Guns/ }).click();
  await expect(app.button("Guns")).toHaveAttribute("aria-pressed", "true");
  // This gun is on the second page of the list, which is added as the end of the first comes into view.
  await page.locator("#library li").nth(23).scrollIntoViewIfNeeded();
  await expect(tile(page, "Period-15 glider gun")).toContainText("Gains 5 cells every 15");
});

test("a picture runs while it is pointed at or has the focus, and then goes back", async ({ app, page }) => {
  await app.menu("Patterns");
  await page.locator("#search").fill("pulsar");
  const pulsar = tile(page, "Pulsar");
  const state = () => pulsar.locator("life-board").evaluate((board) => [board.running, board.generation > 0n]);
  await expect.poll(state).toEqual([false, false]);
  await pulsar.hover();
  await expect.poll(state).toEqual([true, true]);
  await page.locator("#search").hover();
  await expect.poll(state).toEqual([false, false]);
  await pulsar.locator(".entry").focus();
  await expect.poll(state).toEqual([true, true]);
});

test("a pattern that needs a torus opens on it, whatever board was chosen", async ({ app, page }) => {
  await app.setRule("B3/S23:P200,200");
  await app.menu("Patterns");
  await page.locator("#search").fill("negative spaceship");
  await names(page).first().click();
  await expect(app.rule).toHaveAttribute("title", "B3/S23:T55,32");
});

test("a catalogue that cannot be fetched says so, spares Yours, and is tried again", async ({ app, page }) => {
  await page.route("**/catalogue.json", (route) => route.abort(), { times: 1 });
  await app.menu("Patterns");
  await expect(page.locator("#library")).toContainText("could not be fetched");
  await app.button("Yours").click();
  await expect(page.locator("#save-name")).toBeVisible();
  await app.keys("Escape");
  await app.example("Pulsar");
});

test("Identify and Census use the catalogue's names, in Life alone", async ({ app, page }) => {
  const [COPPERHEAD, CATERER] = ["xq10_o5995ozes88sezw33", "2bo$o3b4o$o3bo$o$3bo$b2o"];
  await app.open(COPPERHEAD);
  await app.menu("Explore");
  await app.button("Identify").click();
  await expect(page.locator("#finding b")).toHaveText("Copperhead");
  await app.open(`${CATERER}9$2o8b2o$2o8b2o!`);
  await app.button("Census").click();
  await expect(page.locator("#census b")).toHaveText(["Block", "Caterer"]);
  await app.open(`#r B38/S23\n${CATERER}!`);
  await app.button("Census").click();
  await expect(page.locator("#census b")).toHaveText([/^xp3_/]);
});

for (const [input, options] of Object.entries({ "a mouse": {}, "a finger": PHONE })) {
  test.describe(`with ${input}`, () => {
    test.use(options);
    const use = (locator) => locator[options.hasTouch ? "tap" : "click"]();

    test("a newcomer finds the Turing machine, and learns what it is", async ({ app, page }) => {
      await app.menu("Patterns");
      await use(tile(page, "Turing machine"));
      const guide = page.getByRole("region", { name: "Turing machine" });
      await expect(guide).toContainText(/This is a computer.*Paul Rendell/s);
      await expect(app.state).toHaveText("Running");
      await expect(app.generation).not.toHaveText("0");
      expect(await app.rle()).toContain('"The program"');
      // Its arrows are in Aurora's accent.
      await expect.poll(async () => (await app.colours())["255,201,120"] ?? 0).toBeGreaterThan(100);
      await app.keys("Space");
      await expectAccessible(page);

      const before = await app.population.textContent();
      await (options.hasTouch ? app.touch([[0, 0]], [[4, 2]]) : app.drag([0, 0], [4, 2]));
      await use(app.button("Close the guide"));
      await expect(app.button("Draw")).toHaveAttribute("aria-pressed", "true");
      await expect(app.population).toHaveText(before);
    });

    test("search and filters narrow the list together", async ({ app, page }) => {
      await app.menu("Patterns");
      await page.locator("#search").fill("hickersen");
      await use(app.button("Spaceships"));
      if (options.hasTouch) await use(app.button("Filters"));
      const choose = (name, option) => page.getByRole("combobox", { name }).selectOption(option);
      await choose("Speed", "c/3 orthogonal");
      await choose("Size", "11 to 30 cells");
      await expect(names(page).first()).toHaveText("25P3H1V0.1");
      for (const text of await page.locator("#library li").allTextContents())
        expect(text).toMatch(/c\/3 orthogonal, period \d+ · ([12]\d|30)\scells.*Hickerson/);
      await expectAccessible(page);
      await choose("Period", "Period 2");
      await expect(page.locator("#library")).toContainText("No pattern matches that");
      await use(app.button("Clear filters"));
      await expect(tile(page, "Turtle")).toBeAttached();
    });
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);
  test("a long list comes as it is scrolled, with pictures only where it is looked at", async ({ app, page }) => {
    await app.menu("Patterns");
    await expect(names(page).first()).toBeVisible();
    await app.button("Oscillators").tap();
    const [tiles, pictures] = [page.locator("#library li"), page.locator("#library life-board")];
    expect(await tiles.count()).toBeLessThan(50);
    const scrollOn = () =>
      tiles
        .last()
        .evaluate((last) => last.scrollIntoView())
        .then(() => tiles.count());
    await expect.poll(scrollOn, { intervals: [50] }).toBeGreaterThan(200);
    await tiles.nth(150).scrollIntoViewIfNeeded();
    await expect(tiles.nth(150).locator("life-board")).toBeAttached();
    expect(await pictures.count()).toBeLessThan(12);
  });
});
