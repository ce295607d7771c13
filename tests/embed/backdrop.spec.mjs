// <life-board> as decoration behind a page.
import { expectAccessible } from "../support/axe.mjs";
import { cells, expect, generation, GLIDER, read, test } from "../support/embed.mjs";

const FULL_PAGE = `style="position: fixed; inset: 0; width: auto; height: auto"`;

const onBoard = (page, action, argument) => page.locator("#a").evaluate(action, argument);
const ruleOf = (page) => onBoard(page, async (board) => /rule = (\S+)/.exec(await board.serialize())[1]);
const isRunning = (page) => read(page, "a", "running");

test.use({ viewport: { width: 800, height: 480 } });

test("a backdrop runs a soup on a torus that fills it, and keeps its cells through a resize", async ({
  page,
  show,
}) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url().split("/").at(-1)));
  await show(`<life-board id="a" backdrop trails cell-size="10" ${FULL_PAGE}></life-board>`);
  await expect.poll(() => generation(page, "a")).toBeGreaterThan(2);
  expect(await ruleOf(page)).toBe("B3/S23:T80,48");

  const middle = () => onBoard(page, async (board) => (board.pause(), (await board.read(-20, -24, 40, 48)).join("")));
  const before = await middle();
  await page.setViewportSize({ width: 400, height: 700 });
  await expect.poll(() => ruleOf(page)).toBe("B3/S23:T40,70");
  expect([before.includes("1"), await middle(), fetched.includes("whole.js")]).toEqual([true, before, false]);
});

test("the page under a backdrop has the focus, the clicks, the selection and the wheel", async ({ page, show }) => {
  await show(`<life-board id="a" backdrop controls ${FULL_PAGE}></life-board>
    <button onclick="this.textContent = 'Pressed'">Press</button><p style="height: 3000px">Words</p>`);
  await page.keyboard.press("Tab");
  await expect(page.getByRole("button")).toBeFocused();
  await page.getByRole("button").click();
  await expect(page.getByRole("button")).toHaveText("Pressed");
  await page.getByText("Words").dblclick({ position: { x: 10, y: 8 } });
  expect(await page.evaluate(() => String(getSelection()))).toContain("Words");
  await page.mouse.wheel(0, 500);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await expect(page.getByRole("application")).toHaveCount(0);
});

test("the article's backdrop leaves it accessible", async ({ page, show }) => {
  await page.goto(`${await show("")}examples/index.html`);
  await expect.poll(() => generation(page, "background")).toBeGreaterThan(0);
  await expectAccessible(page);
});

test("a backdrop follows the preference for reduced motion, but a pause holds", async ({ page, show }) => {
  const prefer = async (reducedMotion) => {
    await page.emulateMedia({ reducedMotion });
    await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
    return isRunning(page);
  };
  await page.emulateMedia({ reducedMotion: "reduce" });
  await show(`<life-board id="a" backdrop></life-board>`);
  expect([await isRunning(page), (await read(page, "a", "population")) > 0]).toEqual([false, true]);
  expect([await prefer("no-preference"), await prefer("reduce")]).toEqual([true, false]);
  await onBoard(page, (board) => board.pause());
  expect(await prefer("no-preference")).toBe(false);
});

test("a seed and a density choose a backdrop's soup, and a rule keeps its torus", async ({ page, show }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await show(`<life-board id="a" backdrop seed="1"></life-board><life-board id="b" backdrop seed="2"></life-board>
    <life-board id="c" backdrop random="1"></life-board>`);
  expect(await cells(page, "a")).not.toBe(await cells(page, "b"));
  await onBoard(page, (board) => Object.assign(board, { seed: 2, rule: "B36/S23:T5,5" }));
  expect([await cells(page, "a"), await ruleOf(page)]).toEqual([await cells(page, "b"), "B36/S23:T40,20"]);
  expect(await read(page, "c", "population")).toBe(800n);
});

test("a board keeps its cells when it becomes a backdrop and when it ceases to be one", async ({ page, show }) => {
  await show(`<life-board id="a" controls>${GLIDER}</life-board><life-board id="b"></life-board>`);
  await page.locator("life-board").evaluateAll((boards) => boards.forEach((board) => (board.backdrop = true)));
  await expect.poll(() => generation(page, "a")).toBeGreaterThan(0);
  await expect.poll(() => read(page, "b", "population")).toBeGreaterThan(20n);
  expect([await ruleOf(page), await read(page, "a", "population")]).toEqual(["B3/S23:T40,20", 5n]);

  await onBoard(page, (board) => (board.backdrop = false));
  expect([await ruleOf(page), await read(page, "a", "population"), await isRunning(page)]).toEqual([
    "B3/S23",
    5n,
    false,
  ]);
  await page.keyboard.press("Tab");
  await expect(page.getByRole("application")).toBeFocused();
  await expect(page.getByRole("button", { name: "Play" })).toBeVisible();
});

test("cell-size sets the size of a cell, and a wrong one is named in an error", async ({ page, show }) => {
  await show(`<life-board id="a" cell-size="4">${GLIDER}</life-board>`);
  const cellsAcross = () =>
    onBoard(page, async (board) => {
      await board.fit();
      return board.cellAt(300, 50).x - board.cellAt(60, 50).x;
    });
  expect([await read(page, "a", "cellSize"), await cellsAcross()]).toEqual([4, 60]);
  await onBoard(page, (board) => (board.cellSize = 40));
  expect(await cellsAcross()).toBe(6);
  for (const wrong of ["0", "-3", "big"]) {
    await onBoard(page, (board, wrong) => (board.cellSize = wrong), wrong);
    expect(await cellsAcross()).toBe(15);
    expect(await page.evaluate(() => window.errors.at(-1)[1])).toMatch(new RegExp(`^cell-size .*"${wrong}"`));
  }
});

test("a backdrop's cells are enlarged from a pixel each, and look as they do in its PNG", async ({ page, show }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await show(`<life-board id="a" backdrop cell-size="7" theme="cornflower"></life-board>`);
  await expect(page.locator("#magnified canvas")).toHaveJSProperty("width", 46);
  const enlarged = await page.locator("#a").screenshot();
  const png = await onBoard(page, async (board) => [...new Uint8Array(await (await board.toBlob()).arrayBuffer())]);
  const pixels = (bytes) =>
    page.evaluate(async (bytes) => {
      const context = new OffscreenCanvas(320, 160).getContext("2d");
      context.drawImage(await createImageBitmap(new Blob([Uint8Array.from(bytes)])), 0, 0);
      return context.getImageData(0, 0, 320, 160).data.join();
    }, bytes);
  expect((await pixels([...enlarged])) === (await pixels(png))).toBe(true);
});
