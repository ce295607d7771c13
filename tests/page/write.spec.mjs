// Words and photographs on the board.
import { init, Universe } from "../../pkg/index.js";
import { expect, GLIDER, test } from "../support/app.mjs";
import { photograph, pixelsOf } from "../support/pictures.mjs";

await init();

/** Points as "x,y", counted from the corner of their box and in steps of `pitch`. */
function shapeOf(points, pitch = 1) {
  const [left, top] = [0, 1].map((axis) => Math.min(...points.map((point) => point[axis])));
  return [
    ...new Set(points.map(([x, y]) => `${Math.floor((x - left) / pitch)},${Math.floor((y - top) / pitch)}`)),
  ].sort();
}

const cellsOf = (rle) => Array.from(Universe.parse(rle).cells(), ([x, y]) => [Number(x), Number(y)]);

/** The dots that the dialog previews. */
async function previewedDots(page) {
  const { rgba, width, height } = await pixelsOf(page.locator("#write-preview"));
  const inked = Array.from({ length: width * height }, (_, at) => at).filter((at) => rgba[4 * at + 3] > 0);
  return inked.map((at) => [at % width, Math.floor(at / width)]);
}

async function typeText(app, text) {
  await app.menu("Open");
  await app.button("Type text").click();
  await app.page.locator("#write-text").fill(text);
}

test("gliders write a name that is typed on the first screen, and leave only its still lifes", async ({
  app,
  page,
}) => {
  await app.button("Your name").click();
  await page.keyboard.type("Ada Lovelace");
  const dots = await previewedDots(page);
  await app.keys("Enter");
  await expect(page.locator("#pattern-name")).toHaveText("Ada Lovelace");
  await expect(app.state).toHaveText("Running");
  await expect(app.board).toHaveAttribute("theme", "aurora");

  await app.menu("Share");
  const fleet = String((await app.download(() => app.button("Download").click())).bytes);
  const objectsOf = (rle) => Universe.parse(rle).census();
  expect(objectsOf(fleet)).toMatchObject([{ apgcode: "xq4_153", count: 2 * dots.length }]);
  await app.keys("Escape");
  await app.goTo("20000");
  await expect.poll(() => app.board.evaluate((board) => board.generation)).toBeGreaterThanOrEqual(20_000n);
  const written = await app.rle();
  expect(objectsOf(written)).toMatchObject([{ apgcode: "xs6_696", count: dots.length }]);
  // The dots are five or seven cells apart.
  expect([5, 7].map((pitch) => shapeOf(cellsOf(written), pitch))).toContainEqual(shapeOf(dots));
});

test("text in another script is stamped as it was previewed", async ({ app, page }) => {
  const shapes = [];
  // A script that has no font would be drawn as boxes, which are the same for any two words of one length.
  for (const word of ["Жизнь", "Ζωηρό"]) {
    await app.keys("r");
    await typeText(app, word);
    shapes.push(shapeOf(await previewedDots(page)));
    await app.button("Stamp", page.locator("#write")).click();
    await expect(app.button("Place")).toBeVisible();
    await expect(page.locator("#prospects")).toBeHidden();
    await app.button("Place").click();
    await expect.poll(async () => shapeOf(cellsOf(await app.rle()))).toEqual(shapes.at(-1));
    await app.keys("Escape");
  }
  expect(shapes[0]).not.toEqual(shapes[1]);
});

test("pasted words are offered as text, and a damaged pattern keeps its error", async ({ app, page }) => {
  await app.paste("x = 3, y = 3\n2?o!");
  await expect(app.notice).toContainText('line 2: "?"');
  for (const words of ["Happy birthday!", "Bob", "你好"]) {
    await app.paste(words);
    await expect(app.notice).toContainText(`“${words}” is not a pattern.`);
    await app.button("Write it in cells").click();
    await expect(page.locator("#write-text")).toHaveValue(words);
    await app.keys("Escape");
  }
  await expect(app.population).toHaveText("0");
});

test("text that is too long for gliders says so, and can be stamped", async ({ app, page }) => {
  await app.open(GLIDER);
  await typeText(app, "WMWMW ".repeat(50));
  const dots = await previewedDots(page);
  await app.button("Have gliders write it").click();
  await expect(page.locator("#write-error")).toContainText("too long for gliders to write. Shorten it, or stamp it.");
  await app.expectCells(GLIDER);
  await app.button("Stamp", page.locator("#write")).click();
  await app.button("Place").click();
  await expect.poll(() => app.board.evaluate((board) => board.population)).toBeGreaterThanOrEqual(BigInt(dots.length));
});

test("a photograph is dithered to fit the view, at the size that is chosen", async ({ app, page }) => {
  await app.open(photograph(2000, 1000), "photograph.bmp");
  const [size, words] = [page.locator("#photograph-width"), page.locator("#photograph-cells")];
  const cellsAcross = () => app.board.evaluate((board) => Number(board.cellAt(1279, 400).x - board.cellAt(0, 400).x));
  await expect(words).toHaveText("200 cells wide");
  await expect.poll(cellsAcross).toBeGreaterThanOrEqual(200);
  await expect(page.getByLabel("How it is placed")).toBeHidden();
  await size.fill("7");
  await expect(words).toHaveText("128 cells wide");
  await app.button("Place").click();
  await expect(app.population).not.toHaveText("0");

  const cells = shapeOf(cellsOf(await app.rle())).map((cell) => cell.split(",").map(Number));
  expect(Math.max(...cells.map(([, y]) => y))).toBe(63);
  // Cells are dark in this theme, so each quarter from the left has fewer than the one before.
  const densities = [0, 1, 2, 3].map((quarter) => cells.filter(([x]) => x >> 5 === quarter).length / (32 * 64));
  expect(densities).toEqual([7 / 8, 5 / 8, 3 / 8, 1 / 8].map((density) => expect.closeTo(density, 1)));
  await app.open(photograph(200, 100), "photograph.bmp");
  await expect(page.getByLabel("How it is placed")).toBeVisible();
});
