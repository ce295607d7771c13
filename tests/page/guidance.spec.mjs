// What the page tells someone who is new to Life.
import { expect, GLIDER, PHONE, test } from "../support/app.mjs";

test("each of Help's pictures shows what the engine does", async ({ app, page }) => {
  await app.menu("Help");
  const pictures = await page
    .locator("#life-rules .square")
    .evaluateAll((squares) => squares.map(({ children }) => [...children].map((cell) => cell.className === "live")));
  const nextStates = [];
  for (let at = 0; at < pictures.length; at += 2) {
    const rows = pictures[at].map((live) => (live ? "o" : "b")).join("");
    const next = await app.board.evaluate(
      async (board, rle) => {
        await board.load(rle);
        await board.step();
        return board.serialize("life106");
      },
      `${rows.match(/.../g).join("$")}!`,
    );
    nextStates.push([pictures[at + 1][4], /^1 1$/m.test(next)]);
  }
  expect(nextStates).toEqual([false, true, false, true].map((lives) => [lives, lives]));
});

const generationsOf = (boards) => boards.evaluateAll((all) => all.map((board) => Number(board.generation)));

test("the first screen has a name, and starters whose pictures run while its board waits", async ({ app, page }) => {
  await expect(page.locator("#welcome h2")).toContainText("Lifeboard Conway's Game of Life");
  await expect(page.locator("#welcome button")).toHaveCount(4);
  const pictures = page.locator("#starters life-board");
  // The letters on "Your name" stay as they are.
  const whichRun = async () => (await generationsOf(pictures)).map((generation) => generation > 2);
  await expect.poll(whichRun).toEqual([true, false, true]);
  await expect(page.locator("#status")).toContainText(/Paused\s*Generation\s*0\s*Population\s*0/);
  await app.button("Glider gun").click();
  await expect(page.locator("#pattern-name")).toHaveText("Gosper glider gun");
  await expect(app.state).toHaveText("Running");
  await expect(pictures).toHaveCount(0);
});

for (const [screen, options, most] of [
  ["desktop", {}, 29],
  ["phone", PHONE, 21],
]) {
  test.describe(`on a ${screen}`, () => {
    test.use(options);
    test(`the first screen has at most ${most} controls`, async ({ app }) => {
      const controls = app.page.locator("button, input, select, textarea, summary, a[href]").filter({ visible: true });
      expect(await controls.count()).toBeLessThanOrEqual(most);
    });
  });
}

test.describe("under reduced motion", () => {
  test.use({ contextOptions: { reducedMotion: "reduce" } });
  test("no picture runs, and a showpiece waits to be started", async ({ app, page }) => {
    const stateOf = (board) => board.ready.then(() => [board.population > 0n, board.running]);
    await expect(page.locator("#starters life-board")).toHaveCount(3);
    for (const picture of await page.locator("#starters life-board").all())
      expect(await picture.evaluate(stateOf)).toEqual([true, false]);
    await app.menu("Patterns");
    const tile = page.locator("#library li", { hasText: "Sir Robin" });
    await tile.hover();
    expect(await tile.locator("life-board").evaluate(stateOf)).toEqual([true, false]);
    await tile.click();
    await expect(app.button("Pan")).toHaveAttribute("aria-pressed", "true");
    await app.board.evaluate((board) => board.step(0));
    await expect(page.locator("#status")).toContainText(/Paused\s*Generation\s*0\s*Population\s*282/);
  });
});

test("the hint stays while an empty board runs, but does not come back when cells die", async ({ app, page }) => {
  await app.keys("Space");
  await expect(app.generation).not.toHaveText("0");
  await expect(page.locator("#welcome")).toBeVisible();
  await app.keys("Space");
  await app.drag([0, 8]);
  await expect(app.population).toHaveText("1");
  await app.keys("ArrowRight");
  await expect(app.population).toHaveText("0");
  await expect(page.locator("#welcome")).toBeHidden();
});

test("cells that have flown out of view can be found again", async ({ app, page }) => {
  await app.open(GLIDER);
  await app.goTo("1e6");
  await app.button("Show them").click();
  await expect(page.locator("#astray")).toBeHidden();
});

test("an offer to undo is withdrawn at the next change, and a reset names an unusual rule", async ({ app }) => {
  await app.open(`#r B2/S\n${GLIDER}`);
  await app.keys("r");
  await expect(app.notice).toContainText("The rule is now B3/S23");
  await app.setRule("B36/S23");
  await app.drag([0, 8]);
  await app.keys("r");
  await expect(app.notice).toContainText("The rule is still B36/S23");
  await app.drag([0, 8]);
  await expect(app.notice).toBeHidden();
});

test("Rule and board reads out the rule, and blames the field that is wrong", async ({ app, page }) => {
  await app.menu("Rule and board");
  await page.locator("[name=known]").selectOption("HighLife");
  await expect(page.locator("#rule-hint")).toContainText("born with 3 or 6 neighbours, and survives with 2 or 3");
  await app.button("64 × 64 torus").click();
  await page.locator("[name=width]").fill("-4");
  await app.applyRule();
  await expect(page.locator("#rule-error")).toHaveText("The width must be a whole number, from 1 to 2,000,000,000.");
  await expect(page.locator("[aria-invalid=true]")).toHaveAttribute("name", "width");
});

test("a name that is given in Share saves the board, and a search never hides what was saved", async ({
  app,
  page,
}) => {
  await app.menu("Share");
  await page.locator("#share").getByLabel("Name").fill("First");
  await app.keys("Escape");
  await expect((await app.yours()).getByText("First")).toBeVisible();
  await page.locator("#search").fill("blinker");
  await page.locator("#save-name").fill("Mine");
  await app.keys("Enter");
  await expect(page.locator("#saved").getByText("Mine")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);
  test("tapping a cell to ask why does not change it", async ({ app, page }) => {
    await app.open("3o!");
    await app.menu("Explore");
    await page.locator("[name=why]").tap();
    await app.touch([[-0.5, -1.5]]);
    await expect(page.locator("#why")).toHaveText("Dead, with 3 neighbours: is born.");
    await expect(app.population).toHaveText("3");
  });
});
