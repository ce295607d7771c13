// <life-board>'s methods, attributes and lifecycle, and how it shares a page with other content.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../tools/shell.mjs";
import { watchMemory } from "../support/browser.mjs";
import { cells, expect, generation, GLIDER, read, test } from "../support/embed.mjs";

const HEAVY = `<life-board id="heavy" rule="B2/S:T2048,2048" random="0.3" speed="max" autoplay></life-board>`;

/** Waits until the board's cells and generation stay the same for half a second. */
function expectStill(page, id) {
  const text = () => page.locator(`#${id}`).evaluate((board) => board.serialize());
  return expect(async () => {
    const before = await text();
    await page.waitForTimeout(500);
    expect(await text()).toBe(before);
  }).toPass({ timeout: 10_000 });
}

test("a script drives a board", async ({ page, show }) => {
  await show(`<life-board id="a">${GLIDER}</life-board>`);
  const log = await page.evaluate(async () => {
    const [board, log] = [document.querySelector("#a"), []];
    board.addEventListener("change", () => log.push(board.generation));
    await Promise.all([board.step(), board.step(3n)]);
    log.splice(0, Infinity, log.at(-1), board.generation, await board.serialize("life106"));
    log.push(await board.load("x = 1, y = 1\n?").catch((error) => error.message), board.population);
    log.push(await board.step(-1).catch((error) => error.message));
    await board.load(new TextEncoder().encode("OOO"));
    board.play();
    log.push(board.population, board.running);
    board.pause();
    return [...log.filter((entry) => entry !== 0n), board.running];
  });
  const [coordinates, badPattern, badStep] = ["#Life 1.06\n2 1\n3 2\n1 3\n2 3\n3 3\n", /line 2/, /whole number/];
  expect(log).toEqual([
    4n,
    4n,
    coordinates,
    expect.stringMatching(badPattern),
    5n,
    expect.stringMatching(badStep),
    3n,
    true,
    false,
  ]);
});

test("attributes can change at any time", async ({ page, show }) => {
  await show(`<life-board id="a">${GLIDER}</life-board>`);
  const change = (attributes) =>
    page.locator("#a").evaluate((board, attributes) => {
      for (const [name, value] of Object.entries(attributes))
        value === null ? board.removeAttribute(name) : board.setAttribute(name, value);
      return board.serialize();
    }, attributes);
  expect(await change({ pattern: "3o!" })).toContain("3o!");
  expect(await change({ rule: "HighLife:T10,10" })).toContain("rule = B36/S23:T10,10\n3o!");
  expect(await change({ pattern: null, random: "1" })).toContain(`${"10o$".repeat(9)}10o!`);
  expect(await change({ random: null, rule: null, src: "glider.rle" })).toContain(`B3/S23\n${GLIDER}`);
  await change({ src: null });
  await page.locator("#a").evaluate((board) => (board.textContent = "2o$2o!"));
  await expect.poll(() => cells(page, "a")).toBe("2o$2o!");
  await change({ controls: "", autoplay: "", speed: "1000" });
  await expect.poll(() => generation(page, "a")).toBeGreaterThan(500);
  await page.getByRole("button", { name: "Pause" }).click();
  await expectStill(page, "a");
  expect(await page.evaluate(() => window.errors)).toEqual([]);
});

test("a bad pattern, rule or src shows its message and fires error, and other boards go on", async ({ page, show }) => {
  await show(`<life-board id="pattern" pattern="x = 1, y = 1\n?"></life-board><life-board id="rule" rule="B9">3o!</life-board>
    <life-board id="src" src="missing.rle"></life-board><life-board id="good" autoplay>3o!</life-board>`);
  const errors = Object.fromEntries(await page.evaluate(() => window.errors));
  expect(errors).toEqual({
    pattern: expect.stringContaining("line 2"),
    rule: expect.stringContaining("B9"),
    src: expect.stringContaining("404"),
  });
  for (const [id, message] of Object.entries(errors))
    await expect(page.locator(`#${id}`).getByRole("alert")).toHaveText(message);
  await expect.poll(() => generation(page, "good")).toBeGreaterThan(3);
  await page.locator("#rule").evaluate((board) => board.setAttribute("rule", "B3/S23"));
  await expect(page.locator("#rule").getByRole("alert")).toBeHidden();
  expect(await cells(page, "rule")).toBe("3o!");
});

test("200 mounts and removals leave no worker, listener, frame loop or wasm memory behind", async ({ page, show }) => {
  test.slow();
  await page.addInitScript(() => {
    window.listeners = new Set();
    const { addEventListener, removeEventListener } = document;
    document.addEventListener = (...call) => (window.listeners.add(call[1]), addEventListener.apply(document, call));
    document.removeEventListener = (...call) => (
      window.listeners.delete(call[1]),
      removeEventListener.apply(document, call)
    );
  });
  await show(`<life-board id="stays">3o!</life-board>`);
  const mountAndRemove = (times) =>
    page.evaluate(async (times) => {
      for (let count = 0; count < times; count++) {
        const board = Object.assign(document.createElement("life-board"), {
          textContent: "#r B3/S23:T2000,2000\n" + "1999o9$".repeat(200),
        });
        board.toggleAttribute("autoplay");
        document.body.append(board);
        if (count % 3 === 0) await board.ready;
        if (count % 3 === 1) document.body.prepend(board);
        board.remove();
        await board.ready;
        await new Promise((resolve) => setTimeout(resolve, 5));
      }
      await new Promise((resolve) => setTimeout(resolve, 500));
    }, times);
  const memory = await watchMemory(page);
  await mountAndRemove(20);
  const early = await memory();
  await mountAndRemove(180);
  expect(await memory()).toBeLessThan(3 * early);
  expect([page.workers().length, await page.evaluate(() => window.listeners.size)]).toEqual([1, 1]);

  await page.locator("#stays").evaluate((board) => board.remove());
  await expect.poll(() => page.workers().length).toBe(0);
  const frames = await page.evaluate(async () => {
    let frames = 0;
    window.requestAnimationFrame = () => frames++;
    await new Promise((resolve) => setTimeout(resolve, 300));
    return frames;
  });
  expect(frames).toBe(0);
});

test("a board keeps its pattern when it is moved, or is put back later", async ({ page, show }) => {
  await show(`<life-board id="a">${GLIDER}</life-board><div></div>`);
  const results = await page.evaluate(async () => {
    const board = document.querySelector("#a");
    await board.step(9);
    const results = [await board.serialize()];
    document.querySelector("div").append(board);
    results.push(await board.serialize());
    board.remove();
    await new Promise((resolve) => setTimeout(resolve, 1500));
    document.body.append(board);
    return [...results, await board.serialize()];
  });
  expect(results).toEqual(Array(3).fill(expect.stringContaining("Pos=2,3 Gen=9")));
});

test("a board hears keys and the wheel only while it has the focus", async ({ page, show }) => {
  await show(
    `<input><life-board id="a">3o!</life-board><life-board id="b">3o!</life-board><button>After</button><div style="height: 3000px"></div>`,
  );
  const running = async () => [await read(page, "a", "running"), await read(page, "b", "running")];
  await page.locator("input").pressSequentially("r x ");
  await page.locator("#b").hover();
  await page.mouse.wheel(0, 40);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(40);
  expect(await running()).toEqual([false, false]);
  for (const key of ["Tab", "Tab", "x"]) await page.keyboard.press(key);
  expect(await running()).toEqual([false, true]);
  const scrolled = await page.evaluate(() => scrollY);
  await page.mouse.wheel(0, 40);
  await page.keyboard.press("Tab");
  await expect(page.locator("button")).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(scrolled);
});

test("R goes back to the pattern as loaded", async ({ page, show }) => {
  await show(`<life-board id="a">${GLIDER}</life-board>`);
  const rle = () => page.locator("#a").evaluate((board) => board.serialize());
  const loaded = await rle();
  await page.locator("#a").evaluate((board) => board.step(9));
  await page.locator("canvas").click();
  await page.keyboard.press("r");
  await expect.poll(rle).toBe(loaded);
});

test("a click lands on its cell in a scrolled, nested and scaled container, unless the board is readonly", async ({
  page,
  show,
}) => {
  await show(`<div style="margin: 700px 90px; height: 200px; overflow: auto; scale: 0.6 1.3; translate: 17px">
    <div style="padding: 333px 41px; zoom: 1.5"><life-board id="a" rule="B3/S23:P20,10" style="border: 7px solid; padding: 0"></life-board></div></div>`);
  const canvas = page.locator("canvas");
  await canvas.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await canvas.boundingBox();
  // The first click only gives the board the focus, and draws nothing.
  await page.mouse.click(x + width / 4, y + height / 4);
  await page.mouse.click(x + (17.5 / 20) * width, y + (4.5 / 10) * height);
  await page.locator("#a").evaluate((board) => board.toggleAttribute("readonly"));
  await page.mouse.click(x + width / 2, y + height / 2);
  expect(await page.locator("#a").evaluate((board) => board.serialize())).toContain("Pos=7,-1");
});

test("150 boards share one worker, and a heavy one starves none", async ({ page, show }) => {
  const light = Array.from(
    { length: 149 },
    (_, at) => `<life-board id="b${at}" class="small" autoplay>3o!</life-board>`,
  );
  await show(
    `<style>life-board.small { display: inline-block; width: 48px; height: 48px }</style>${HEAVY}${light.join("")}`,
  );
  const least = () =>
    page.evaluate(() =>
      Math.min(...[...document.querySelectorAll("life-board")].map((board) => Number(board.generation))),
    );
  await expect.poll(least, { timeout: 30_000 }).toBeGreaterThan(32);
  expect(page.workers().length).toBe(1);
});

test("a board rests while it is off screen or its tab is hidden", async ({ page, show }) => {
  await show(`<life-board id="a" autoplay>${GLIDER}</life-board><div style="height: 3000px"></div>`);
  const expectMoving = async () =>
    expect.poll(() => generation(page, "a")).toBeGreaterThan((await generation(page, "a")) + 2);
  await expectMoving();
  await page.evaluate(() => scrollTo(0, 2000));
  await expectStill(page, "a");
  await page.evaluate(() => scrollTo(0, 0));
  await expectMoving();
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await expectStill(page, "a");
  expect(await read(page, "a", "running")).toBe(true);
});

test("reduced motion turns autoplay off", async ({ page, show }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await show(`<life-board id="a" autoplay>${GLIDER}</life-board>`);
  await expectStill(page, "a");
  expect(await read(page, "a", "running")).toBe(false);
});

test("custom properties colour a paused board at once, parts are styled, and nothing is stored", async ({
  page,
  show,
}) => {
  await show(
    `<style>life-board::part(play) { color: rgb(1, 2, 3) }</style><life-board id="a" controls>o!</life-board>`,
  );
  const colours = () =>
    page.locator("canvas").evaluate((canvas) =>
      [
        [160, 60],
        [3, 3],
      ].map(([x, y]) => canvas.getContext("2d").getImageData(x, y, 1, 1).data.join()),
    );
  await page.addStyleTag({
    content: "body { --life-cell: rebeccapurple; --life-background: transparent; --life-grid: transparent }",
  });
  await expect.poll(colours).toEqual(["102,51,153,255", "0,0,0,0"]);
  await expect(page.getByRole("button", { name: "Play" })).toHaveCSS("color", "rgb(1, 2, 3)");
  expect(
    await page.evaluate(async () => [await indexedDB.databases(), localStorage.length, sessionStorage.length]),
  ).toEqual([[], 0, 0]);
});

test("colours are read as Firefox 115 computes them too", async ({ page, show }) => {
  await page.addInitScript(() => {
    const colours = { color: "rgb(1, 0, 200)", textDecorationColor: "rgba(0, 0, 0, 0)" };
    window.getComputedStyle = () => ({
      ...colours,
      columnRuleColor: "rgba(0, 0, 0, 0)",
      caretColor: "rgb(0, 0, 0)",
      getPropertyValue: () => "",
    });
  });
  await show(`<life-board>3o$3o$3o!</life-board>`);
  const middle = (canvas) => canvas.getContext("2d").getImageData(160, 80, 1, 1).data.join();
  expect(await page.locator("canvas").evaluate(middle)).toBe("1,0,200,255");
});

test("the tag and the style in the manual work as written", async ({ page, show }) => {
  const text = readFileSync(join(root, "docs/embedding.md"), "utf8");
  const [html, css] = ["html", "css"].map((kind) => new RegExp(`\`{3}${kind}\n([^\`]*)`).exec(text)[1]);
  await show(`${html.replace("node_modules/lifeboard/pkg", "embed")}<style>${css}</style>`, "");
  await expect(page.locator("[part=status]")).toHaveText(/Gen [1-9]\d* · 5 cells/);
  await expect(page.locator("life-board")).toHaveCSS("height", "240px");
  await expect(page.locator("canvas")).toHaveCSS("cursor", "pointer");
  await expect(page.getByRole("button", { name: "Pause" })).toHaveCSS("color", "rgb(255, 99, 71)");
  await expect(page.locator("[part=controls]")).toHaveCSS("border-top-width", "0px");
});

test("the cells outlast a mistyped rule, an attribute that is not used, and a smaller board", async ({
  page,
  show,
}) => {
  await show(`<life-board id="a" pattern="${GLIDER}"></life-board>`);
  const log = await page.locator("#a").evaluate(async (board) => {
    await board.load("#CXRLE Pos=90,90\n3o!");
    await board.step(10);
    const changes = { rule: ["B36/S2x", "B36/S23", "B36/S23:T8,8"], random: ["0.5"], speed: ["fast", "2"] };
    for (const [name, values] of Object.entries(changes)) {
      for (const value of values) {
        board.setAttribute(name, value);
        await board.step(0);
      }
    }
    return [await board.serialize(), window.errors.length, board.shadowRoot.querySelector("[role=alert]").textContent];
  });
  expect(log).toEqual(["#CXRLE Pos=-1,0 Gen=10\nx = 3, y = 1, rule = B36/S23:T8,8\n3o!\n", 2, ""]);
});

test("a board that is moved, even into a frame, has its latest text and its styles", async ({ page, show }) => {
  await show(`<life-board id="a">${GLIDER}</life-board><iframe></iframe>`);
  const log = await page.locator("#a").evaluate(async (board) => {
    board.textContent = "3o!";
    frames[0].document.body.append(board);
    await board.step(0);
    return [board.population, frames[0].getComputedStyle(board).display];
  });
  expect(log).toEqual([3n, "block"]);
});

test("a pause ends a long step that has not yet begun, and Play is heard during a load", async ({ page, show }) => {
  await show(`<life-board id="a" controls rule="B2/S:T200,200" random></life-board>`);
  const board = page.locator("#a");
  await board.evaluate((board) => Promise.all([board.step(1e12), board.pause()]));
  expect(await generation(page, "a")).toBeLessThan(1e6);

  const held = new Promise((hold) => page.route("**/glider.rle", hold));
  await board.evaluate((board) => board.setAttribute("src", "glider.rle"));
  await page.getByRole("button", { name: "Play" }).click();
  await (await held).continue();
  await board.evaluate((board) => board.step(0));
  expect(await read(page, "a", "running")).toBe(true);
});

/** Defines a rule file as a page's own script would, through the package's main entry. */
const defineRule = (page) =>
  page.evaluate(async () => {
    const { init, defineRule } = await import("./embed/index.js");
    await init();
    defineRule("@RULE Still\n@TABLE\nn_states:2\nneighborhood:Moore\nsymmetries:none\n1,0,0,0,0,0,0,0,0,1");
  });

test("a pause ends a long step after a rule has been defined", async ({ page, show }) => {
  await show(`<life-board id="a" rule="B2/S:T200,200" random></life-board>`);
  await defineRule(page);
  await page.locator("#a").evaluate((board) => {
    setTimeout(() => board.pause(), 100);
    return board.step(1e12);
  });
  expect(await generation(page, "a")).toBeLessThan(1e9);
});

test("a pattern that is replaced while the full engine is fetched for it never opens", async ({ page, show }) => {
  await show(`<life-board id="a">3o!</life-board>`);
  const board = page.locator("#a");
  const held = new Promise((hold) => page.route("**/whole.js", hold));
  await board.evaluate((board) => {
    window.populations = [];
    board.addEventListener("change", () => window.populations.push(Number(board.population)));
    board.pattern = "#C [[ ZOOM 8 ]]\nx = 9, y = 1\n9o!";
  });
  const request = await held;
  await board.evaluate((board, pattern) => (board.pattern = pattern), GLIDER);
  await request.continue();
  expect(await cells(page, "a")).toBe(GLIDER);
  expect(await page.evaluate(() => [window.populations.includes(9), window.errors])).toEqual([false, []]);
});

test("a board keeps its view when it moves to the full engine", async ({ page, show }) => {
  await show(`<life-board id="a">${GLIDER}</life-board>`);
  await defineRule(page);
  const board = page.locator("#a");
  const corner = () => board.evaluate((board) => board.step(0).then(() => board.cellAt(20, 20)));
  const fitted = await corner();
  await page.locator("canvas").focus();
  await page.mouse.move(250, 120);
  await page.mouse.wheel(0, 300);
  await expect.poll(corner).not.toEqual(fitted);
  const moved = await corner();
  expect(await board.evaluate((board) => ((board.rule = "Still"), board.serialize()))).toContain("rule = Still");
  expect(await corner()).toEqual(moved);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true });

  async function swipeUp(page) {
    const session = await page.context().newCDPSession(page);
    for (const y of [150, 120, 90, 60, 30]) {
      const type = y === 150 ? "touchStart" : "touchMove";
      await session.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x: 60, y }] });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  test("the first tap after a quick stroke is heard", async ({ page, show }) => {
    await show(`<life-board id="a">3o!</life-board><button onclick="this.textContent = 'Tapped'">Tap</button>`);
    await page.locator("canvas").focus();
    const { x, y } = await page.locator("button").boundingBox();
    await swipeUp(page);
    await page.touchscreen.tap(x + 5, y + 5);
    await expect(page.locator("button")).toHaveText("Tapped");
  });

  for (const [board, attribute] of Object.entries({ "lacks the focus": "", "is readonly": "readonly" })) {
    test(`a finger scrolls the page over a board that ${board}`, async ({ page, show }) => {
      await show(`<life-board id="a" ${attribute}>3o!</life-board><div style="height: 3000px"></div>`);
      if (attribute) await page.locator("canvas").focus();
      await swipeUp(page);
      await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(40);
      expect(await cells(page, "a")).toBe("3o!");
    });
  }
});
