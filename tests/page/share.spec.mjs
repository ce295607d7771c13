// What goes out of the page: links, the share sheet, QR codes, videos, pictures and files.
import jsQR from "jsqr";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { soup } from "../../bench/workloads.mjs";
import { init, Universe } from "../../pkg/index.js";
import { App, expect, GLIDER, GUN, R_PENTOMINO, test } from "../support/app.mjs";
import { decodeVideo, pixelsOf } from "../support/pictures.mjs";

await init();

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8").trim();
const clipboardOf = (page) => page.evaluate(() => navigator.clipboard.readText());

/** Opens a link in a browser of its own, which has never seen the page. */
const withReader = test.extend({
  openElsewhere: async ({ browser }, use) => {
    const contexts = [];
    await use(async (link, options) => {
      contexts.push(await browser.newContext(options));
      return new App(await contexts.at(-1).newPage()).visit(link);
    });
    for (const context of contexts) await context.close();
  },
});

test.describe("a link", () => {
  withReader("opens at the start, and meets the edits on the way", async ({ app, openElsewhere }) => {
    await app.open(GLIDER);
    const start = await app.rle();
    await app.goTo("8");
    await expect(app.generation).toHaveText("8");
    await app.drag([-9, -6], [-7, -6]);
    await expect(app.population).toHaveText("8");
    await app.goTo("13");
    await expect(app.generation).toHaveText("13");

    const reader = await openElsewhere(await app.link());
    await expect(reader.state).toHaveText("Paused");
    expect(await reader.rle()).toBe(start);
    await reader.visit();
    expect(await reader.rle()).toBe(start);
    await reader.goTo("13");
    await expect.poll(() => reader.rle()).toBe(await app.rle());

    await app.keys("Escape");
    const other = await openElsewhere(await app.link({ asItIsNow: true }));
    expect(await other.rle()).toBe(await app.rle());
    await other.button("Back to the start").click();
    await expect.poll(() => other.rle()).toBe(start);
  });

  withReader("shows its start and then runs, unless motion is reduced", async ({ app, openElsewhere, site }) => {
    await app.open(GUN);
    const start = await app.rle();
    await app.keys("Space");
    await expect(app.generation).not.toHaveText("0");
    const link = await app.link();

    const reader = await openElsewhere(site);
    await reader.page.evaluate(() => {
      const [state, generation] = ["#state", "#generation"].map((id) => document.querySelector(id));
      const note = () => state.textContent === "Running" && (window.firstShown ??= generation.textContent);
      new MutationObserver(note).observe(state, { childList: true, characterData: true, subtree: true });
    });
    await reader.page.goto(link);
    await expect(reader.generation).not.toHaveText("0");
    expect(await reader.page.evaluate(() => window.firstShown)).toBe("0");

    const still = await openElsewhere(link, { reducedMotion: "reduce" });
    await expect(still.state).toHaveText("Paused");
    expect(await still.rle()).toBe(start);
  });

  withReader("brings its look and Why?, and changes no preference", async ({ app, page, openElsewhere, site }) => {
    await app.open("3o!");
    await app.menu("Theme");
    await page.getByLabel("Aurora").check();
    await app.keys("Escape");
    await app.menu("Explore");
    await page.locator("[name=why]").check();
    const link = await app.link();

    const reader = await openElsewhere(site);
    await reader.menu("Theme");
    await reader.page.getByLabel("Black on white").check();
    await reader.keys("Escape");
    await reader.expectSaved('"theme":"paper"');
    const { settings } = await reader.records();
    const expectLook = async (theme, checked) => {
      await expect(reader.board).toHaveAttribute("theme", theme);
      for (const lens of ["why", "ages"]) await expect(reader.page.locator(`[name=${lens}]`)).toBeChecked({ checked });
    };
    await reader.page.goto(link);
    await expectLook("aurora", true);
    await reader.drag([4, 4]);
    await reader.expectSaved('"theme":"aurora"');
    await reader.visit();
    await expectLook("aurora", true);
    await reader.button("Reset").click();
    await expectLook("paper", false);
    expect((await reader.records()).settings).toEqual(settings);
  });

  test("of version 1 opens paused at its generation, in the reader's own look", async ({ app, page, site }) => {
    await app.menu("Explore");
    await page.getByLabel("Colour by age").check();
    await page.goto(site + fixture("link-v1.txt"));
    await app.expectCells(GLIDER);
    await expect(page.locator("#status")).toContainText(/Paused\s*Generation\s*8\s.*64\/s\s*Rule\s*HighLife, torus/s);
    await expect(page.locator("[name=ages]")).toBeChecked();
  });

  test("of version 2 opens with all that it holds", async ({ app, page, site }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.goto(site + fixture("link-v2.txt"));
    await app.expectCells(GLIDER);
    await expect(app.board).toHaveAttribute("theme", "aurora");
    await expect(page.locator("[name=why]")).toBeChecked();
    await expect(app.speed).toHaveText("8/s");
    await app.goTo("4");
    await expect(app.population).toHaveText("8");
  });

  test("whose past is damaged says so, and leaves the board alone", async ({ app, page, site }) => {
    await app.open("2o$2o!");
    const link = fixture("link-v2.txt");
    const [past] = /(?<=&past=)[^&]*/.exec(link);
    const packed = (value) => gzipSync(JSON.stringify(value)).toString("base64url");
    for (const damaged of [past.slice(0, -8), "words", packed([]), packed({ start: "", edits: [7] })]) {
      await page.goto(site + link.replace(past, damaged));
      await expect(app.notice).toContainText("damaged");
      await app.expectCells("2o$2o!");
      await app.button("Dismiss").click();
    }
  });
});

test("Send comes first where there is a share sheet, and gives it the link or the picture", async ({ app, page }) => {
  await page.addInitScript(() => {
    window.sent = [];
    navigator.canShare = () => true;
    navigator.share = async ({ files, ...data }) => {
      if (window.refusal) throw new DOMException("", window.refusal);
      window.sent.push(files?.map(({ name, type }) => [name, type]) ?? data);
    };
  });
  await app.visit();
  await app.open(`#N My glider\n${GLIDER}`);
  const [url, sent] = [await app.link(), () => page.evaluate(() => window.sent)];
  await expect(page.locator("#share .body").getByRole("button").first()).toHaveText("Send…");
  await app.button("Send…").click();
  await expect.poll(sent).toEqual([{ title: "My glider", url }]);
  const film = await app.prepareFilm("Picture");
  await app.button("Send…", film).click();
  await expect.poll(async () => (await sent())[1]).toEqual([["My-glider.png", "image/png"]]);

  await page.evaluate(() => (window.refusal = "NotAllowedError"));
  await app.button("Send…", film).click();
  await expect(page.locator("#film-error")).toContainText("Copy it or download it");
  // Closing the sheet is no failure.
  await page.evaluate(() => (window.refusal = "AbortError"));
  await app.button("Send…", film).click();
  await expect(page.locator("#film-error")).toBeEmpty();
});

test("with no share sheet, Copy link comes first", async ({ app, page }) => {
  await page.addInitScript(() => delete Navigator.prototype.share);
  await app.visit();
  await app.open(GLIDER);
  const link = await app.link();
  await expect(page.locator("#share .body").getByRole("button").first()).toHaveText("Copy link");
  await app.button("Copy link").click();
  await expect.poll(() => clipboardOf(page)).toBe(link);
});

test("the QR code reads as the link, and a link too long for one has another way out", async ({ app, page }) => {
  const code = page.locator("#qr-code");
  const scan = async () => {
    const { rgba, width, height } = await pixelsOf(code);
    // The reader needs several pixels for each module.
    const [modules, scale] = [new Uint32Array(Uint8Array.from(rgba).buffer), 4];
    const moduleAt = (at) => modules[Math.floor(at / width / scale ** 2) * width + (Math.floor(at / scale) % width)];
    const enlarged = Uint32Array.from({ length: modules.length * scale ** 2 }, (_, at) => moduleAt(at));
    return jsQR(new Uint8ClampedArray(enlarged.buffer), scale * width, scale * height)?.data;
  };
  await app.open(GUN);
  const link = await app.link();
  await app.button("QR code").click();
  await expect.poll(scan).toBe(link);
  await page.locator("#share").getByLabel("Name").fill("A gun");
  await expect(page.locator("#link")).not.toHaveValue(link);
  await expect.poll(async () => (await scan()) === (await page.locator("#link").inputValue())).toBe(true);

  await app.open(soup(128, "B3/S23"));
  const longLink = await app.link();
  await app.button("QR code").click();
  await expect(page.locator("#qr-too-long")).toContainText("too long for a QR code. Copy the link");
  await expect(code).toBeHidden();
  await app.button("Copy link").click();
  await expect.poll(() => clipboardOf(page)).toBe(longLink);
});

test.describe("a video", () => {
  // A video of a view of this size is not scaled, so each cell is at the same pixels as on the board.
  test.use({ viewport: { width: 1280, height: 720 } });
  const SPEED = 16;

  /** For each column and each row that is wholly in view, its number and the pixel in its middle. */
  const gridOf = (app) =>
    app.board.evaluate((board) => {
      const middles = (length, numberAt) => {
        const numbers = Array.from({ length }, (_, pixel) => Number(numberAt(pixel + 0.5)));
        const middleOf = (number) => (numbers.indexOf(number) + numbers.lastIndexOf(number)) >> 1;
        return [...new Set(numbers)].slice(1, -1).map((number) => [number, middleOf(number)]);
      };
      return {
        columns: middles(innerWidth, (x) => board.cellAt(x, 300).x),
        rows: middles(innerHeight, (y) => board.cellAt(300, y).y),
      };
    });

  /** Checks that at each time, in seconds, the video shows that generation of `rle`. Returns the video's facts. */
  async function expectGenerations(app, bytes, rle, moments) {
    const { columns, rows } = await gridOf(app);
    const cellsWhere = (isLive) =>
      rows.flatMap(([y, down]) =>
        columns.filter(([x, across]) => isLive(x, y, across, down)).map(([x]) => `${x},${y}`),
      );
    const times = moments.map(([time]) => time);
    const { frames, ...facts } = await decodeVideo(app.page, bytes, times);
    for (const [at, [time, generation]] of moments.entries()) {
      const universe = Universe.parse(rle);
      universe.step(generation);
      const live = new Set(Array.from(universe.cells(), ([x, y]) => `${x},${y}`));
      const expected = cellsWhere((x, y) => live.has(`${x},${y}`));
      expect(expected).not.toEqual([]);
      const shown = cellsWhere((x, y, across, down) => frames[at][down * facts.width + across] < 128);
      expect(shown, `generation ${generation} at ${time} s`).toEqual(expected);
    }
    return facts;
  }

  /** Has the browser say that it can encode only those codecs whose names start with one of `prefixes`. */
  async function allowCodecs(app, prefixes) {
    await app.page.evaluate((prefixes) => {
      const { isConfigSupported } = VideoEncoder;
      VideoEncoder.isConfigSupported = async (config) =>
        prefixes.some((prefix) => config.codec.startsWith(prefix)) ? isConfigSupported(config) : { supported: false };
    }, prefixes);
  }

  for (const [format, codecs, mark] of [
    ["mp4", ["avc", "vp"], "ftyp"],
    ["webm", ["vp"], "webm"],
  ])
    test(`in ${format} holds the start for a second, and then shows each generation`, async ({ app, page }) => {
      const canEncodeMp4 = await page.evaluate(
        async () => (await VideoEncoder.isConfigSupported({ codec: "avc1.42001f", width: 640, height: 480 })).supported,
      );
      test.skip(format === "mp4" && !canEncodeMp4, "This build of the browser has no H.264 encoder");
      await allowCodecs(app, codecs);
      await app.open(`#N Small start\n${R_PENTOMINO}`);
      const start = await app.rle();
      await app.goTo("20");
      await expect(app.generation).toHaveText("20");
      await app.menu("Share");
      const { name, bytes } = await app.film("Video", "5 s");
      expect([name, bytes.toString("latin1", 0, 64)]).toEqual([`Small-start.${format}`, expect.stringContaining(mark)]);
      const running = [1, 2, 3, 31, 64].map((generation) => [1 + (generation - 0.25) / SPEED, generation]);
      const facts = await expectGenerations(app, bytes, start, [[0.05, 0], [0.98, 0], ...running]);
      expect(facts).toEqual({ width: 1280, height: 720, seconds: expect.closeTo(5, 1) });
      await expect(app.generation).toHaveText("20");
    });

  test("of an oscillator is a whole number of periods, with no pause at the start", async ({ app }) => {
    await app.open("xp15_4r4z4r4");
    await app.keys("ArrowRight", "ArrowRight");
    await expect(app.generation).toHaveText("2");
    await app.link({ asItIsNow: true });
    const { bytes } = await app.film("Video", "5 s");
    const moments = [0, 1, 14, 15, 74].map((generation) => [(generation + 0.75) / SPEED, generation]);
    const { seconds } = await expectGenerations(app, bytes, await app.rle(), moments);
    expect(seconds).toBeCloseTo((5 * 15) / SPEED, 1);
  });

  for (const [shape, width, height] of [
    ["Square", 720, 720],
    ["9:16", 720, 1280],
  ])
    test(`that is ${shape} starts with the picture that was previewed`, async ({ app, page }) => {
      await app.open(GUN);
      await app.menu("Share");
      await app.prepareFilm("Video", shape);
      const canvas = page.locator("#film-canvas");
      await expect.poll(() => canvas.evaluate(({ width, height }) => [width, height])).toEqual([width, height]);
      const { rgba } = await pixelsOf(canvas);
      await app.keys("Escape");
      const { frames, ...facts } = await decodeVideo(page, (await app.film("Video", shape, "5 s")).bytes, [0.5]);
      expect(facts).toMatchObject({ width, height });
      expect(frames[0].filter((green) => green < 128).length).toBeGreaterThan(36 * 100);
      expect(frames[0].filter((green, at) => Math.abs(green - rgba[4 * at + 1]) > 100)).toHaveLength(0);
    });

  test("shows its progress, can be cancelled, and can then be made again", async ({ app, page }) => {
    await app.open(R_PENTOMINO);
    await app.menu("Share");
    const film = await app.prepareFilm("Video", "30 s");
    // Cancel is pressed as soon as there is any progress, so that the video cannot be finished first.
    await page.locator("#film-bar").evaluate((bar) => {
      const observer = new MutationObserver(() => {
        if (bar.value === 0) return;
        observer.disconnect();
        document.querySelector("#film-cancel").click();
        window.cancelledAt = bar.checkVisibility() ? undefined : "hidden";
      });
      observer.observe(bar, { attributeFilter: ["value"] });
    });
    await app.button("Make it").click();
    await page.waitForFunction(() => window.cancelledAt);
    await expect(app.button("Make it")).toBeFocused();
    await expect(app.button("Download", film)).toBeHidden();
    await film.getByLabel("5 s").check();
    await app.button("Make it").click();
    await film.locator("video").waitFor({ timeout: 60_000 });
    await expect.poll(() => film.locator("video").evaluate(({ duration }) => duration)).toBeCloseTo(5, 1);
    await expect(page.locator("#film-error")).toBeEmpty();
  });

  test("that no codec can encode says so, and leads to a GIF", async ({ app, page }) => {
    await allowCodecs(app, []);
    await app.open("3o!");
    await app.menu("Share");
    await app.prepareFilm("Video");
    await app.button("Make it").click();
    await expect(page.locator("#film-error")).toContainText("no encoder for a video. Choose GIF");
    await app.keys("Escape");
    expect((await app.film("Video", "GIF")).bytes.toString("latin1", 0, 6)).toBe("GIF89a");
  });

  test("is a GIF in a browser that has no WebCodecs, which says so", async ({ app, page }) => {
    await page.addInitScript(() => delete window.VideoEncoder);
    await app.visit();
    await app.open("3o!");
    await app.menu("Share");
    await app.prepareFilm("Video");
    await expect(page.locator("#film-only-gif")).toBeVisible();
    await app.keys("Escape");
    expect((await app.film("Video")).name).toBe("pattern.gif");
  });
});

test("a picture has the labels, and neither a selection's outline nor the labels' handles", async ({ app, page }) => {
  const picture = async () => {
    await app.menu("Share");
    const { bytes } = await app.film("Picture");
    await app.keys("Escape");
    return bytes;
  };
  const expectBoardToChange = async (act) => {
    const before = await app.colours();
    await act();
    await expect.poll(() => app.colours()).not.toEqual(before);
  };
  await app.open(`#C [[ X 0 Y 0 ZOOM 16 ]]\n${GLIDER}`);
  const bare = await picture();
  await app.open(`#C [[ X 0 Y 0 ZOOM 16 LABEL 0 -3 16 "Here" ARROW 0 -2 5 5 16 ]]\n${GLIDER}`);
  await app.menu("Explore");
  const labelled = await picture();
  expect(labelled.equals(bare)).toBe(false);
  await expectBoardToChange(() => page.getByText("Labels and arrows").click());
  expect((await picture()).equals(labelled)).toBe(true);
  await app.board.focus();
  await expectBoardToChange(() => app.keys("Control+a"));
  expect((await picture()).equals(labelled)).toBe(true);
});

test("what goes out is from the start, and has the name and the author that were typed", async ({ app, page }) => {
  const [name, share] = ['<b>"x"</b> é', page.locator("#share")];
  await app.open(GLIDER);
  await app.keys("ArrowRight");
  await expect(app.generation).toHaveText("1");
  await app.menu("Share");
  await share.getByLabel("Name").pressSequentially(name);
  await share.getByLabel("Author").pressSequentially("Ada L");
  const file = await app.download(() => app.button("Download").click());
  expect(file.name).toBe("b-x-b-é.rle");
  for (const text of [`#N ${name}\n`, "#O Ada L\n", GLIDER]) expect(String(file.bytes)).toContain(text);
  await app.button("Copy as RLE").click();
  await expect.poll(() => clipboardOf(page)).toBe(String(file.bytes));
  expect((await app.download(() => app.button("Web page").click())).name).toBe("b-x-b-é.html");
  expect((await app.film("Picture")).name).toBe("b-x-b-é.png");
  await expect(page.locator("#pattern-name")).toHaveText(name);
  await expect(page.locator("b", { hasText: /^"x"$/ })).toHaveCount(0);

  await share.getByLabel("As it is now").check();
  expect(String((await app.download(() => app.button("Download").click())).bytes)).toContain("obo$b2o$bo!");
});

test("the preview is the element that the snippet makes, with the look and from the start", async ({ app, page }) => {
  await app.button("Glider gun").click();
  await expect(app.generation).not.toHaveText("0");
  await app.link();
  await app.button("Copy snippet").click();
  const snippet = await page.locator("#snippet").inputValue();
  await expect.poll(() => clipboardOf(page)).toBe(snippet);
  const [previewed, pasted] = await page.evaluate((snippet) => {
    const parsed = new DOMParser().parseFromString(snippet, "text/html");
    return [document.querySelector("#preview life-board"), parsed.querySelector("life-board")].map((board) => ({
      text: board.textContent,
      ...Object.fromEntries([...board.attributes].map(({ name, value }) => [name, value])),
    }));
  }, snippet);
  expect(previewed).toEqual(pasted);
  expect(pasted).toMatchObject({ theme: "aurora", trails: "" });
  expect(pasted.text.replaceAll("\n", "")).toContain(GUN);
});
