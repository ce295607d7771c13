// Asking a question of Life, and getting the numbers out.
import { csvParse } from "d3-dsv";
import { execFileSync } from "node:child_process";
import { init, Universe } from "../../pkg/index.js";
import { App, expect, R_PENTOMINO, test } from "../support/app.mjs";
import { expectAccessible } from "../support/axe.mjs";

await init();

const runsOf = (rle) => rle.replace(/^[#x].*|\n/gm, "");
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
const csvFrom = async (app, button) =>
  String((await app.download(() => app.button(button).click())).bytes).replace(/^\uFEFF/, "");

function soup(size, density, seed) {
  const universe = new Universe(`B3/S23:T${size},${size}`);
  const { x, y, width, height } = universe.board;
  universe.fill(x, y, width, height, { density, seed });
  return runsOf(universe.serialize());
}

async function setUp(app, settings) {
  await app.menu("Explore");
  await app.button("Experiment").click();
  await app.page.locator("#experiment-settings summary").click();
  for (const [name, value] of Object.entries(settings))
    await app.page.locator(`#experiment-form [name=${name}]`).fill(String(value));
}

test("a random fill is made again from its density and seed, as the library and the element make it", async ({
  app,
  page,
}) => {
  await app.setRule("B3/S23:T40,40");
  await app.button("Random fill").click();
  await page.locator("#fill-density").fill("20");
  await expect(page.locator("#fill-percent")).toHaveText("20%");
  await page.locator("#fill-seed").fill("class 7");
  await app.keys("Enter");
  await app.expectCells(soup(40, 0.2, "class 7"));
  await expectAccessible(page);
  await app.expectSaved("class 7");
  await app.visit();
  await expect(page.locator("#fill-seed")).toHaveValue("class 7");
  await app.keys("ArrowRight");
  await expect(page.locator("#fill")).toBeHidden();

  const embedded = await page.evaluate(async () => {
    document.body.insertAdjacentHTML(
      "beforeend",
      '<life-board random="0.2" seed="class 7" rule="B3/S23:T40,40"></life-board>',
    );
    await document.body.lastChild.ready;
    return document.body.lastChild.serialize();
  });
  expect(runsOf(embedded)).toBe(soup(40, 0.2, "class 7"));
});

test("a seed that is typed before the engine has answered a new density keeps both", async ({ app, page }) => {
  await app.setRule("B3/S23:T40,40");
  await app.button("Random fill").click();
  await expect(page.locator("#fill")).toBeVisible();
  await page.evaluate(() => {
    const [density, seed] = ["#fill-density", "#fill-seed"].map((id) => document.querySelector(id));
    density.value = "20";
    density.dispatchEvent(new Event("change"));
    seed.select();
    document.execCommand("insertText", false, "class 7");
  });
  await expect(page.locator("#fill-percent")).toHaveText("20%");
  await app.keys("Enter");
  await app.expectCells(soup(40, 0.2, "class 7"));
});

test("a rule is made with toggles that keep in step with its text, and the status names it", async ({ app, page }) => {
  await expect(app.rule).toHaveText("Life");
  await app.rule.click();
  const [born, pressed] = [
    page.getByRole("group", { name: "Born with" }),
    page.locator(".toggles [aria-pressed=true]"),
  ];
  await expect(pressed).toHaveText(["3", "2", "3"]);
  await page.locator("[name=rule]").fill("seeds");
  await expect(pressed).toHaveText(["2"]);
  await page.locator("[name=rule]").fill("23/3");
  await expect(pressed).toHaveCount(3);
  await app.button("6", born).click();
  await expect(page.locator("[name=rule]")).toHaveValue("B36/S23");
  await expect(page.locator("#rule-preview life-board")).toHaveAttribute("rule", /^B36\/S23:/);
  await app.button("64 × 64 torus").click();
  await expect(page.locator("#board-picture")).toBeVisible();
  await app.applyRule();
  await expect(app.rule).toHaveText("HighLife, torus");
});

test("the graph has every generation of a jump, goes to one at a click, and comes out as CSV", async ({
  app,
  page,
}) => {
  await app.open(R_PENTOMINO);
  await app.menu("Explore");
  await page.getByLabel("Population graph").check();
  await app.goTo("5000");
  await expect(page.locator("#graph-range")).toHaveText("Generations 0 to 5,000. The peak is 319.");
  const rows = csvParse(await csvFrom(app, "Download the graph as CSV"));
  expect([rows.length, rows[1], rows[821].population]).toEqual([
    5001,
    { generation: "1", population: "6", births: "2", deaths: "1" },
    "319",
  ]);

  await app.button("Enlarge the graph").click();
  await expect.poll(async () => (await page.locator("#graph canvas").boundingBox()).width).toBeGreaterThan(700);
  await page.locator("#graph-chart").click();
  await expect(app.generation).toHaveText(/^2,[345]\d\d$/);
  await app.button("Census").click();
  await app.button("Copy the census").click();
  await expect
    .poll(() => clipboard(page))
    .toMatch(/^name\tapgcode\tkind\tperiod\tcount\nBlock\txs4_33\tstill-life\t1\t8\n/);
});

test("an experiment gives the command's figures, is kept, and travels as a link", async ({ app, page, browser }) => {
  await setUp(app, { least: 10, most: 50, step: 20, size: 24, trials: 5, generations: 200, seed: "=1+1" });
  await app.button("Run").click();
  await expect(app.button("Run with new soups")).toBeVisible();
  await expect(page.locator("#experiment-caption")).toContainText("not settled");
  await expectAccessible(page);
  const csv = await csvFrom(app, "Download the trials as CSV");
  const line = "pkg/command.js experiment --size 24 --density 0.1,0.3,0.5 --trials 5 --generations 200 --seed =1+1";
  expect(csv).toBe(String(execFileSync(process.execPath, line.split(" "), { cwd: new URL("../..", import.meta.url) })));

  const settled = csvParse(csv).filter((row) => row.density === "0.3" && row.settled_at !== "");
  const mean = settled.reduce((sum, row) => sum + Number(row.settled_at), 0) / settled.length;
  await page.getByLabel("Time to settle").check();
  await expect(page.locator("#experiment-means tbody tr").nth(1).locator("td")).toHaveText([
    "30%",
    `${settled.length} of 5`,
    String(Math.round(mean)),
    /./,
  ]);
  const { bytes } = await app.download(() => app.button("Download the plot as a picture").click());
  expect([bytes.toString("latin1", 1, 4), bytes.readUInt32BE(16)]).toEqual(["PNG", 900]);

  await page.locator("#experiment-chart").focus();
  await app.keys("ArrowRight", "ArrowRight", "ArrowUp", "Enter");
  await app.expectCells(soup(24, 0.3, csvParse(csv)[6].seed));

  await app.button("Copy a link to the experiment").click();
  await expect.poll(() => clipboard(page)).toContain("#experiment=1");
  const friend = await new App(await browser.newPage()).visit(`${await clipboard(page)}.`);
  await expect(friend.button("Run with new soups")).toBeVisible();
  expect(await csvFrom(friend, "Download the trials as CSV")).toBe(csv);

  await app.visit();
  await setUp(app, {});
  expect(await csvFrom(app, "Download the trials as CSV")).toBe(csv);
});

test("a click on a dot opens its soup", async ({ app, page }) => {
  await setUp(app, { least: 100, most: 100, size: 10, trials: 1, generations: 0 });
  await app.button("Run").click();
  await expect(app.button("Run with new soups")).toBeVisible();
  const chart = page.locator("#experiment-chart");
  await chart.click({ position: { x: (await chart.boundingBox()).width / 2 + 21, y: 16 } });
  await expect(app.population).toHaveText("100");
  await expect(app.rule).toHaveText("Life, torus");
});

test("a long experiment leaves the board usable, and can be stopped and taken up", async ({ app, page }) => {
  await setUp(app, { size: 4097 });
  await app.button("Run").click();
  await expect(page.locator("#experiment-error")).toContainText("from 1 to 4096");
  await page.locator("#experiment-form [name=size]").fill("256");
  await app.button("Run").click();
  await app.drag([-12, 0], [-10, 0]);
  await expect(app.population).toHaveText("3");
  await expect.poll(() => page.locator("#experiment-progress").evaluate((bar) => bar.value)).toBeGreaterThan(0);
  await app.button("Stop").click();
  await expect(app.button("Go on")).toBeVisible();
});
