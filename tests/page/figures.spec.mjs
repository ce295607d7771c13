// Making figures in the page: labels, scripts, embed snippets, the downloaded web page, and presentation mode.
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { App, expect, GLIDER, test } from "../support/app.mjs";
import { serve } from "../support/browser.mjs";

const LABELLED = `#N </title>Fish\n#C [[ LABEL 1 -3 16 "</life-board> & co" ]]\nx = 3, y = 3\n${GLIDER}`;
const labels = (page) => page.locator("life-board").first().getByRole("listitem");
const middleCell = (board) =>
  board.cellAt(
    ...["Width", "Height"].map((side, at) => board[`offset${side}`] / 2 + [board.offsetLeft, board.offsetTop][at]),
  );

test("a label and an arrow are added, moved, kept, shared and removed", async ({ app, page, context }) => {
  await app.open(GLIDER);
  await app.menu("Explore");
  await page.getByText("Labels and arrows").click();
  await app.button("Add label").click();
  await expect(page.getByLabel("Label's text")).toBeFocused();
  await page.keyboard.type("A glider");
  await app.keys("Enter");
  await expect(labels(page)).toHaveText("A glider");
  const place = async () =>
    /LABEL (\S+) (\S+)/
      .exec(await app.rle())
      .slice(1)
      .map(Number);
  const [x, y] = await place();
  await app.drag([x - 1.5, y - 1.5], [x + 3.5, y - 1.5]);
  await expect.poll(place).toEqual([x + 5, y]);
  await app.button("Move label with the arrow keys").click();
  await app.keys("ArrowDown");
  await expect.poll(place).toEqual([x + 5, y + 1]);
  await app.button("Add arrow").click();
  await app.expectCells(GLIDER);
  await expect(app.state).toHaveText("Paused");

  await app.expectSaved("ARROW");
  await app.visit();
  const link = await app.link();
  const other = await new App(await context.newPage()).visit(link);
  await expect(labels(other.page)).toHaveText("A glider");

  await app.keys("Escape");
  await app.menu("Explore");
  await page.getByText("Labels and arrows").click();
  await app.button("Remove label").click();
  await expect(labels(page)).toHaveCount(0);
  expect(await app.rle()).toContain("ARROW");
  await app.keys("Control+z");
  await expect(labels(page)).toHaveText("A glider");
});

test("a label gives nothing to read about, and removing it by keyboard keeps the focus near", async ({ app, page }) => {
  await app.open(`#C Words\n${GLIDER}`);
  await expect(page.locator("#pattern-name")).toBeVisible();
  await app.open(`#C [[ ZOOM 16\n#C LABEL 1 -3 16 "Here" ]]\n${GLIDER}`);
  await expect(page.locator("#pattern-name")).toBeHidden();
  await app.menu("Explore");
  await page.getByText("Labels and arrows").click();
  await app.button("Remove label").press("Enter");
  await expect(app.button("Add label")).toBeFocused();
});

test("a script starts, paces and stops a board, and tells of what it cannot do", async ({ app }) => {
  await app.open(`#C [[ AUTOSTART GPS 20 STEP 5 STARTFROM 100 STOP 140 KILLGLIDERS ]]\nx = 3, y = 3\n${GLIDER}`);
  await expect(app.generation).toHaveText("140");
  await expect(app.state).toHaveText("Paused");
  await expect(app.speed).toHaveText("300/s");
  await expect(app.notice).toContainText("KILLGLIDERS");
});

test("the snippet shows what the author sees, on a host that is sent no CORS headers", async ({
  app,
  page,
  context,
}) => {
  await app.open(LABELLED);
  await app.drag([0, 0], [-7, 3], "middle");
  await app.keys("ArrowDown");
  await app.menu("Theme");
  await page.getByLabel("Black on white").check();
  await app.keys("Escape");
  await app.menu("Share");
  await expect(page.locator("#preview").getByRole("listitem")).toHaveText("</life-board> & co");
  await expect(page.locator("#private-host")).toBeVisible();
  const [snippet, seen] = [await page.locator("#snippet").inputValue(), await app.board.evaluate(middleCell)];
  await page.getByLabel("Let visitors draw").check();
  await expect(page.locator("#snippet")).toHaveValue(snippet.replace(" readonly", ""));

  const [blog, reader] = [await serve(".", { pages: { "/": snippet } }), await context.newPage()];
  await reader.goto(blog.url);
  await expect(labels(reader)).toHaveText("</life-board> & co");
  const figure = reader.locator("life-board");
  expect(await figure.evaluate(({ theme, speed, readonly }) => [theme, speed, readonly])).toEqual(["paper", 8, true]);
  const shown = await figure.evaluate(middleCell);
  expect(Math.hypot(shown.x - seen.x, shown.y - seen.y)).toBeLessThan(3);
  blog.close();
});

test("the downloaded web page plays from a file, with no network", async ({ app, page, context }, info) => {
  await app.open(LABELLED);
  await app.menu("Share");
  const { name, bytes } = await app.download(() => app.button("Web page").click());
  writeFileSync(info.outputPath(name), bytes);
  await context.setOffline(true);
  await page.goto(pathToFileURL(info.outputPath(name)).href);
  await expect(page).toHaveTitle("</title>Fish");
  await expect.poll(() => page.locator("life-board").evaluate((board) => Number(board.generation))).toBeGreaterThan(4);
  await expect(labels(page)).toHaveText("</life-board> & co");
});

test("a presentation hides the controls until the pointer moves, and Escape ends it", async ({ app, page }) => {
  await app.open(GLIDER);
  await app.menu("Share");
  await app.button("Present").click();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement?.tagName)).toBe("HTML");
  await expect(page.locator("#transport")).toHaveCSS("opacity", "0");
  await expect(page.locator("#menu")).toBeHidden();
  expect((await app.generation.boundingBox()).height).toBeGreaterThan(50);
  await app.keys("Space");
  await expect(app.generation).not.toHaveText("0");
  await page.mouse.move(300, 300, { steps: 3 });
  await expect(page.locator("#transport")).toHaveCSS("opacity", "1");
  await app.keys("Escape");
  await expect(page.locator("#menu")).toBeVisible();
});
