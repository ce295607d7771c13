import { readFileSync } from "node:fs";
import { search, soup } from "../../pkg/search.js";
import { App, expect, GLIDER, PHONE, test } from "../support/app.mjs";
import { expectAccessible } from "../support/axe.mjs";

const ACCENT = "43,89,224";
const BLOCK = "xs4_33";
const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");
const HAUL = fixture("haul-v1.json");

const summary = (page) => page.locator("#hunt-count");
const soupsDone = async (page) => parseInt((await summary(page).textContent()).replaceAll(",", ""));
const row = (page, name) => page.locator("#hunt-finds li", { has: page.getByText(name, { exact: true }) });

function totalsByApgcode(finds) {
  const totals = {};
  for (const { apgcode, count } of finds) totals[apgcode] = (totals[apgcode] ?? 0) + count;
  return totals;
}

async function showHunt(app) {
  await app.menu("Explore");
  await app.button("Hunt").click();
  await expect(app.page.locator("#hunt")).toBeVisible();
}

async function openHaul(app) {
  await app.open(HAUL, "haul.json");
  await expect(summary(app.page)).toHaveText("20 soups");
}

/** Unfolds the list of hunts, and returns the locator of its rows. */
async function keptHunts(page) {
  await page.locator("#hunt-kept summary").click();
  return page.locator("#hunt-list li");
}

async function downloadHaul(app) {
  return JSON.parse((await app.download(() => app.button("Download the hunt").click())).bytes);
}

test("a hunt runs beside the board, pauses, survives a reload and goes on", async ({ app, page, site }) => {
  // The recount takes as much work as the hunt did, on one thread.
  test.slow();
  const elsewhere = [];
  page
    .context()
    .on(
      "request",
      (request) => /^http/.test(request.url()) && !request.url().startsWith(site) && elsewhere.push(request.url()),
    );
  await app.open(GLIDER);
  await showHunt(app);
  await app.button("Start").click();
  await expect(summary(page)).toHaveText(/soups, [\d,.]+ a second/, { timeout: 40_000 });
  await app.keys("ArrowRight");
  await expect(app.generation).toHaveText("1");

  await app.button("Pause", page.locator("#hunt")).click();
  const haul = await downloadHaul(app);
  expect(haul.soups).toBe(await soupsDone(page));
  // Node searches the same soups again. Only the seed and the soups' numbers are taken from the download.
  const recount = (await Promise.all(haul.ranges.map((range) => search({ ...range, workers: 0 })))).flat();
  const totals = totalsByApgcode(recount);
  await expect(row(page, "Block").locator(".count")).toHaveText(totals[BLOCK].toLocaleString("en"));
  expect(totalsByApgcode(haul.finds)).toEqual(totals);
  const [blocks, { samples }] = [haul.finds, recount].map((finds) => finds.find(({ apgcode }) => apgcode === BLOCK));
  expect(blocks.samples.slice(0, samples.length).map(({ number }) => number)).toEqual(samples);

  await app.expectSaved(`\\"soups\\":${haul.soups},`);
  await app.visit();
  await showHunt(app);
  expect(await soupsDone(page)).toBe(haul.soups);
  await app.button("Go on").click();
  await expect.poll(() => soupsDone(page), { timeout: 40_000 }).toBeGreaterThan(haul.soups);
  expect(elsewhere).toEqual([]);
});

test("a haul opens, and a click runs a find's soup and outlines it", async ({ app, page }) => {
  await openHaul(app);
  await expect(page.locator("#hunt-best li")).toHaveText([
    /Heavyweight spaceshipRarest: 1 per 20 soups/,
    /Soup \d+Longest/,
  ]);
  const glider = row(page, "Glider");
  await expect(glider.getByRole("link")).toHaveAttribute("href", "https://catagolue.hatsya.com/object/xq4_153/b3s23");
  await glider.scrollIntoViewIfNeeded();
  await expect
    .poll(() => glider.locator("life-board").evaluate((board) => Number(board.generation)))
    .toBeGreaterThan(0);

  await page.locator("#hunt-best button").first().click();
  await expect(page.locator("#pattern-name")).toHaveText("Soup 4 of demo, C1");
  await expect.poll(async () => (await app.colours())[ACCENT]).toBeGreaterThan(0);
  await expect(app.generation).not.toHaveText("0");

  await app.button("Longest").click();
  await expect(page.locator("#hunt-finds b")).toHaveText(
    JSON.parse(HAUL).longest.map(({ number }) => `Soup ${number}`),
  );
});

test("a symmetry, a seed and a number open that soup, in the board's rule", async ({ app, page }) => {
  await app.setRule("B36/S23");
  await showHunt(app);
  await app.button("New…").click();
  await page.getByLabel("Symmetry").selectOption("D4_+2");
  await page.locator("#soup-seed").fill("<i>k</i>");
  await page.locator("#soup-number").fill("-3");
  await app.button("Open soup").click();
  await expect(page.locator("#soup-error")).toContainText("whole number");
  await page.locator("#soup-number").fill("1,234");
  await app.keys("Enter");
  await expect(page.locator("#pattern-name")).toHaveText("Soup 1234 of <i>k</i>, D4_+2");
  await app.expectCells(
    (await soup({ seed: "<i>k</i>", number: 1234, symmetry: "D4_+2" })).replace(/^[#x].*|\n/gm, ""),
  );
  await expect(app.rule).toHaveAttribute("title", /B36\/S23/);
});

test("a new hunt is in the board's rule, and the last one is kept beside it", async ({ app, page }) => {
  await openHaul(app);
  await app.setRule("B36/S23");
  await app.button("New…").click();
  await page.getByLabel("Symmetry").selectOption("C2_1");
  await page.locator("#soup-seed").fill("high");
  await app.button("New hunt").click();
  await expect(page.locator("#hunt-series")).toHaveText("B36/S23 · C2_1 · seed high", { timeout: 40_000 });
  await app.button("Pause", page.locator("#hunt")).click();
  await app.expectSaved('"seed":"high"');
  await app.visit();
  await showHunt(app);
  await expect(page.locator("#hunt-series")).toContainText("seed high");
  const kept = await keptHunts(page);
  await expect(kept).toHaveText([/seed high/, /^20 soups.*seed demo/]);
  await kept.last().locator(".entry").click();
  await expect(summary(page)).toHaveText("20 soups");
  expect(await downloadHaul(app)).toEqual(JSON.parse(HAUL));
});

test("a haul that is opened twice is one hunt, which can be deleted and brought back", async ({ app, page }) => {
  const stored = async () => Object.keys(await app.records()).filter((key) => key.startsWith("hunt")).length;
  await openHaul(app);
  await openHaul(app);
  const kept = await keptHunts(page);
  await expect(kept).toHaveCount(1);
  await kept.getByRole("button", { name: "Delete" }).click();
  await expect(kept).toContainText("Deleted a hunt of 20 soups");
  await expect(app.button("Start")).toBeVisible();
  expect(await stored()).toBe(0);
  await app.button("Undo", kept).click();
  await expect(summary(page)).toHaveText("20 soups");
  expect(await stored()).toBe(1);
});

test("an exploding rule and a damaged haul are refused, and the hunt stays", async ({ app, page }) => {
  await openHaul(app);
  await app.open(HAUL.slice(0, 400), "haul.json");
  await expect(app.notice).toContainText("cut short");
  await app.setRule("B1/S1");
  await app.button("New…").click();
  await app.button("New hunt").click();
  await expect(app.notice).toContainText("explode", { timeout: 40_000 });
  await expect(app.button("Go on")).toBeVisible();
  await expect(summary(page)).toHaveText("20 soups");
});

for (const version of [1, 2]) {
  test(`a hunt that was kept by version ${version} is taken up, by one tab at a time`, async ({
    app,
    page,
    context,
    site,
  }) => {
    await app.records(JSON.parse(fixture(`hunt-v${version}.json`)));
    await showHunt(app);
    await expect(summary(page)).toHaveText("20 soups");
    const other = await new App(await context.newPage()).visit(site);
    await showHunt(other);
    await app.button("Go on").click();
    await expect.poll(() => soupsDone(page), { timeout: 40_000 }).toBeGreaterThan(20);
    await other.button("Go on").click();
    await expect(other.notice).toContainText("another tab");
  });
}

const ADDING_A_HUNT = {
  "a file": (app) => app.open(HAUL.replaceAll('"demo"', '"other"'), "haul.json"),
  async "a new hunt"(app) {
    await app.button("New…").click();
    await app.page.locator("#soup-seed").fill("other");
    await app.button("New hunt").click();
  },
};
for (const [way, addHunt] of Object.entries(ADDING_A_HUNT)) {
  test(`${way} leaves what another tab has hunted meanwhile as it is`, async ({ app, page }) => {
    const theirs = JSON.parse(fixture("hunt-v1.json"));
    await showHunt(app);
    await app.records(theirs);
    await addHunt(app);
    await expect(page.locator("#hunt-series")).toContainText("seed other", { timeout: 40_000 });
    await app.expectSaved('"seed":"other"');
    expect(await app.records()).toMatchObject(theirs);
    await app.visit();
    await showHunt(app);
    await expect(await keptHunts(page)).toHaveText([/seed other/, /^20 soups.*seed demo/]);
  });
}

test("a tab that is come back to shows what another has hunted", async ({ app, page }) => {
  await showHunt(app);
  await app.records(JSON.parse(fixture("hunt-v1.json")));
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await expect(summary(page)).toHaveText("20 soups");
});

test("a hunt leaves out the board's marks and edges, and says why a rule file has none", async ({ app, page }) => {
  await app.setRule("B36/S23History:T40,40");
  await showHunt(app);
  await expect(page.locator("#hunt-hint")).toContainText("soups in B36/S23 until");
  await app.open(
    "@RULE Spread\n@TABLE\nn_states:2\nneighborhood:oneDimensional\nsymmetries:none\n0,1,0,1\n",
    "Spread.rule",
  );
  await expect(page.locator("#hunt-hint")).toContainText("comes from a rule file");
  await app.button("Start").click();
  await expect(app.notice).toContainText("comes from a rule file");
});

for (const [name, options] of Object.entries({ desktop: {}, "dark phone": { ...PHONE, colorScheme: "dark" } })) {
  test.describe(`on a ${name}`, () => {
    test.use(options);
    test("Hunt fits its panel, and axe finds nothing", async ({ app, page }) => {
      await openHaul(app);
      expect(await page.locator("#explore .body").evaluate((body) => body.scrollWidth - body.clientWidth)).toBe(0);
      await keptHunts(page);
      await expectAccessible(page);
      await app.button("New…").click();
      await expectAccessible(page);
    });
  });
}
