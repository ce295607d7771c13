// The themes and trails of <life-board>.
import { expect, GLIDER, test } from "../support/embed.mjs";

const DARK_LOOKS = ["aurora", "blueprint"];
const LOOKS = [...DARK_LOOKS, "sunrise", "meadow"];

/** A block, a glider that flies away from it, and a cell at 0, 5 that dies at once. Each cell is 20 pixels wide. */
const board = (attributes) => `<life-board view="0 0 16 8" ${attributes}>2o4bo$2o5bo$5b3o3$o!</life-board>`;
const [BLOCK, DEAD, EMPTY] = [0, 5 * 16, 15];

const onBoard = (page, action, argument) => page.locator("life-board").evaluate(action, argument);
const step = (page, generations) => onBoard(page, (board, count) => board.step(count), generations);

/** The red, green and blue at the middle of each cell of the board's PNG, in reading order. */
function colours(page) {
  return onBoard(page, async (board) => {
    const context = new OffscreenCanvas(320, 160).getContext("2d");
    context.drawImage(await createImageBitmap(await board.toBlob()), 0, 0);
    const at = (cell) => context.getImageData((cell % 16) * 20 + 10, Math.floor(cell / 16) * 20 + 10, 1, 1).data;
    return Array.from({ length: 16 * 8 }, (_, cell) => [...at(cell).slice(0, 3)]);
  });
}

const colourOf = async (page, cell) => (await colours(page))[cell];

/** Relative luminance and contrast are as WCAG defines them. */
function luminance(colour) {
  const linear = (part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4);
  return [0.2126, 0.7152, 0.0722].reduce((sum, weight, at) => sum + weight * linear(colour[at] / 255), 0);
}

function contrast(...pair) {
  const [darker, lighter] = pair.map(luminance).sort((a, b) => a - b);
  return (lighter + 0.05) / (darker + 0.05);
}

test("`trails` colours cells by age and leaves a trail, until it is taken off", async ({ page, show }) => {
  await show(board(`theme="paper" trails`));
  await expect.poll(() => colourOf(page, BLOCK)).toEqual([255, 176, 32]);
  await step(page, 1);
  await expect.poll(async () => (await colourOf(page, DEAD))[0]).toBeLessThan(220);
  await step(page, 120);
  await expect.poll(() => colourOf(page, BLOCK)).toEqual([70, 109, 239]);
  expect(await colourOf(page, DEAD)).toEqual([255, 255, 255]);
  await onBoard(page, (board) => (board.trails = false));
  await expect.poll(() => colourOf(page, BLOCK)).toEqual([0, 0, 0]);
});

test("trails are the same after a step back", async ({ page, show }) => {
  await show(`<life-board view="0 0 16 8" theme="aurora" trails controls style="height: 200px">${GLIDER}</life-board>`);
  for (let generation = 0; generation < 12; generation++) await step(page, 1);
  const before = await colours(page);
  expect(new Set(before.map(String)).size).toBeGreaterThan(8);
  await step(page, 1);
  expect(await colours(page)).not.toEqual(before);
  await page.locator("canvas").press("ArrowLeft");
  await expect.poll(() => colours(page)).toEqual(before);
});

test("a page can change the colours of ages and of the trail", async ({ page, show }) => {
  await show(board(`theme="aurora" trails style="--life-age-1: red"`));
  await expect.poll(() => colourOf(page, BLOCK)).toEqual([255, 0, 0]);
  await step(page, 1);
  await onBoard(page, ({ style }) => style.setProperty("--life-trail-1", "lime"));
  await expect.poll(() => colourOf(page, DEAD)).toEqual([0, 255, 0]);
});

test("a lone cell that is smaller than a pixel has the sparse colour", async ({ page, show }) => {
  await show(
    `<life-board theme="paper" view="-5000 -2500 10000 5000" style="--life-sparse: red; --life-background: black">o!</life-board>`,
  );
  const lit = await onBoard(page, async (board) => {
    const context = new OffscreenCanvas(320, 160).getContext("2d");
    context.drawImage(await createImageBitmap(await board.toBlob()), 0, 0);
    const { data } = context.getImageData(0, 0, 320, 160);
    return [0, 1, 2].map((channel) => data.some((part, at) => at % 4 === channel && part > 100));
  });
  expect(lit).toEqual([true, false, false]);
});

for (const theme of LOOKS) {
  test(`in ${theme}, live cells stand out from the background and from their trail`, async ({ page, show }) => {
    const isDark = DARK_LOOKS.includes(theme);
    await page.emulateMedia({ colorScheme: isDark ? "light" : "dark" });
    await show(board(`theme="${theme}"`));
    await step(page, 1);
    const plain = await colours(page);
    expect([luminance(plain[EMPTY]) < 0.1, plain[DEAD]]).toEqual([isDark, plain[EMPTY]]);
    expect(contrast(plain[BLOCK], plain[EMPTY])).toBeGreaterThan(7);

    await onBoard(page, (board) => (board.trails = true));
    await expect.poll(() => colourOf(page, DEAD)).not.toEqual(plain[EMPTY]);
    const trail = await colourOf(page, DEAD);
    for (const generations of [0, 3, 17, 80]) {
      await step(page, generations);
      await expect.poll(async () => contrast(await colourOf(page, BLOCK), trail)).toBeGreaterThan(2.5);
    }
  });
}
