import { gzipSync } from "node:zlib";
import { soup } from "../../bench/workloads.mjs";
import { expect, GLIDER, GUN, test } from "../support/app.mjs";
import { photograph } from "../support/pictures.mjs";

test("a file opens fitted to the view, by Open or by dropping it", async ({ app, page }) => {
  await app.open(gzipSync(`#CXRLE Pos=90000,-7000 Gen=12\nx = 3, y = 3, rule = HighLife\n${GLIDER}`));
  await expect(page.locator("#status")).toContainText(/Generation\s*12\s*Population\s*5.*HighLife/s);
  expect((await app.colours())["29,36,51"]).toBe(5 * 15 * 15);
  expect([await app.colourAt([648, 400]), await app.colourAt([656, 400])]).toEqual(["228,228,223", "29,36,51"]);

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["!Name: Blinker\nOOO"], "blinker.cells"));
    return transfer;
  });
  await app.board.dispatchEvent("drop", { dataTransfer });
  await app.expectCells("3o!");
  await expect(app.rule).toHaveAttribute("title", "B3/S23");
});

test("bad input names its line and leaves the board as it was", async ({ app, page }) => {
  await app.open(GLIDER);
  await app.open("x = 3, y = 3\nbo$\n2?o!");
  await expect(app.notice).toContainText('line 3: "?"');
  await app.menu("Open");
  await page.locator("#pattern-text").fill("x = 1, y = 1, rule = JvN29\nA!");
  await app.button("Open", page.locator("#opener")).click();
  await expect(page.locator("#open-error")).toContainText("JvN29");
  await app.expectCells(GLIDER);
});

test("a History pattern keeps its marks, and dying states fade", async ({ app }) => {
  await app.open("x = 3, y = 1, rule = LifeHistory\nABC!");
  await app.expectCells("ABC!");
  await app.open("x = 3, y = 1, rule = /2/4\nABC!");
  await expect(app.rule).toHaveAttribute("title", "/2/4");
  const reds = await Promise.all(
    [-1.5, -0.5, 0.5, 1.5].map(async (x) => parseInt(await app.colourAt(await app.point(x, -0.5)))),
  );
  expect(reds).toEqual([...new Set(reds)].sort((a, b) => a - b));
});

test("a long load shows progress and can be cancelled", async ({ app, page }) => {
  await app.open(GLIDER);
  const buffer = Buffer.concat([
    gzipSync("x = 0, y = 0, rule = /2/3\n"),
    ...Array(120).fill(gzipSync(`${"AB".repeat(499)}$\n`.repeat(1000))),
  ]);
  // Cancel is pressed the moment that it shows, so that the load cannot finish first.
  await page.locator("#progress").evaluate((card) => {
    new MutationObserver(
      () => card.hidden || ((window.cancelled = true), card.querySelector("button").click()),
    ).observe(card, { attributeFilter: ["hidden"] });
  });
  await app.open(buffer, "large.rle.gz");
  expect(await page.evaluate(() => window.cancelled)).toBe(true);
  await expect(page.locator("#progress")).toBeHidden();
  await expect(app.notice).toBeHidden();
  await app.expectCells(GLIDER);
});

test("the pattern downloads in each format and copies as RLE", async ({ app, page }) => {
  await app.open(`#N My glider\n${GLIDER}`);
  await app.menu("Share");
  for (const [format, name, text] of [
    ["rle", "My-glider.rle", GLIDER],
    ["cells", "My-glider.cells", ".O.\n..O\nOOO"],
    ["life106", "My-glider.lif", "1 0\n2 1"],
    ["macrocell", "My-glider.mc", "[M2]"],
  ]) {
    await page.locator("#format").selectOption(format);
    const file = await app.download(() => app.button("Download").click());
    expect([file.name, String(file.bytes)]).toEqual([name, expect.stringContaining(text)]);
  }
  await app.button("Copy as RLE").click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain(GLIDER);
});

test("HTML in a name or comment is text in the page, the saved list, the snippet and the file name", async ({
  app,
  page,
  site,
}) => {
  const html = `</life-board><img src=x onerror="window.hacked=1">&amp;../`;
  await app.open(`#N ${html}\n#O ${html}\n#C ${html}\n${GLIDER}`);
  await page.locator("#pattern-name").click();
  for (const part of ["name", "author", "comments"]) await expect(page.locator(`#about-${part}`)).toHaveText(html);
  await app.keys("Escape");
  await app.menu("Patterns");
  await app.button("Yours").click();
  await page.locator("#save-name").fill(html);
  await app.button("Save").click();
  await expect(page.locator("#saved b")).toHaveText(html);
  await app.keys("Escape");
  await app.menu("Share");
  expect((await app.download(() => app.button("Download").click())).name).toMatch(/^[\w-]+\.rle$/);
  await expect(page.locator("#snippet")).toHaveValue(/<life-board/);
  const snippet = await page.locator("#snippet").inputValue();
  expect(await page.evaluate(() => [window.hacked, document.images.length])).toEqual([undefined, 0]);

  await page.route(`${site}blog`, (route) => route.fulfill({ contentType: "text/html", body: snippet }));
  await page.goto(`${site}blog`);
  expect(await page.locator("life-board").evaluate((board) => board.ready.then(() => board.serialize()))).toContain(
    `#N ${html}\n`,
  );
  expect(await page.evaluate(() => [window.hacked, document.images.length])).toEqual([undefined, 0]);
});

test("a gun at generation 2^100 is exact, and can be seen, drawn on and stepped back", async ({ app, page }) => {
  await app.open(GUN);
  await app.goTo("2^100");
  await expect.poll(() => app.board.evaluate((board) => board.generation)).toBe(2n ** 100n);
  await expect(app.generation).toHaveText("1.26×10³⁰");
  const population = () => app.board.evaluate((board) => board.population);
  const before = await population();
  expect(before / 10n ** 6n).toBe(2n ** 100n / 6n / 10n ** 6n);
  await app.drag([-10, 15], [-8, 15]);
  await expect.poll(population).toBe(before + 3n);
  // The first Fit finds the gun, and the second shows all of its stream.
  await app.button("Fit").click();
  await app.button("Fit").click();
  await expect.poll(async () => 1280 * 800 - (await app.colours())["250,250,248"]).toBeLessThan(2000);
  expect(1280 * 800 - (await app.colours())["250,250,248"]).toBeGreaterThan(250);
  await page.keyboard.press("ArrowLeft");
  await expect.poll(() => app.board.evaluate((board) => board.generation)).toBe(2n ** 100n - 1n);
});

test("going to a far generation shows progress, hears edits, and stops whole when cancelled", async ({ app, page }) => {
  await app.open(soup(512, "B3678/S34678:T512,512").replace("B3678/S34678", "B2/S"));
  await app.goTo("1e12");
  await expect(page.locator("#progress")).toBeVisible();
  await app.keys("ArrowUp");
  await expect(app.speed).toHaveText("32/s");
  await app.button("Cancel").click();
  await expect(page.locator("#progress")).toBeHidden();
  const stopped = await app.board.evaluate((board) => board.generation);
  await app.keys("ArrowRight");
  await expect.poll(() => app.board.evaluate((board) => board.generation)).toBe(stopped + 1n);
});

test("a list of apgcodes offers a choice, and a bare table is a rule that is named after its file", async ({
  app,
  page,
}) => {
  await app.open('"apgcode","occurrences"\n"xs4_33","310"\n"xq4_153","91"', "census.txt");
  await app.button("xq4_153", page.locator("#choice")).click();
  await expect(app.population).toHaveText("5");
  await app.open("n_states:2\nneighborhood:vonNeumann\nsymmetries:rotate4\n0,1,0,0,0,1", "Sprout.table");
  await expect(app.rule).toHaveText("Sprout");
});

test("a paste with both a sheet and its picture uses the sheet", async ({ app, page }) => {
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "0\t1\t0\n0\t0\t1\n1\t1\t1");
    clipboardData.items.add(new File(["not a pattern"], "image.png", { type: "image/png" }));
    document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  });
  await app.expectCells("bo$2bo$3o!");
});

test("a picture from Share opens as its pattern, and says so when it is damaged", async ({ app }) => {
  await app.open('#C [[ LABEL 1 1 16 "A label over the cells" ]]\nx = 3, y = 3, rule = LifeHistory\n.A$B.A$3A!');
  const rle = await app.rle();
  await app.menu("Share");
  const { bytes } = await app.film("Picture");
  await app.keys("Escape", "r");
  await app.open(bytes.subarray(0, bytes.length >> 1), "picture.png");
  await expect(app.notice).toContainText("damaged");
  await app.open(bytes, "picture.png");
  expect((await app.rle()).replace(/^#N .*\n/m, "")).toBe(rle.replace(/^#N .*\n/m, ""));
});

test("an image with no grid says so, and can be cropped", async ({ app, page }) => {
  await app.open(photograph(200, 100), "photograph.bmp");
  await expect(app.notice).toContainText("No grid");
  await app.button("Crop").click();
  const { x, y, width, height } = await page.locator("#crop-image").boundingBox();
  await page.mouse.move(x + width / 4, y + 1);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + height);
  await page.mouse.up();
  await expect(page.locator("#crop").getByLabel("Right")).toHaveValue("50");
  await app.button("Use as a picture").click();
  await expect(page.locator("#photograph")).toBeVisible();
});
