import { CELL, expect, GLIDER, GUN, PHONE, test } from "../support/app.mjs";

const [LIVE, DEAD, GRID] = ["29,36,51", "250,250,248", "228,228,223"];

test("a first visit is an empty, paused grid with one line and three starters", async ({ app, page }) => {
  await expect(page.locator("#greeting p")).toHaveText("Drag to draw, press any key to start", { useInnerText: true });
  await expect(page.locator("#starters button")).toHaveText(["Glider gun", "Your name", "Random soup"], {
    useInnerText: true,
  });
  await expect(page.locator("#status")).toContainText(
    /Paused\s*Generation\s*0\s*Population\s*0\s*Speed\s*16\/s\s*Rule\s*Life/,
  );
  expect(await app.board.boundingBox()).toEqual({ x: 0, y: 0, width: 1280, height: 800 });
  expect(Object.keys(await app.colours()).sort()).toEqual([GRID, DEAD]);
  await app.button("Random soup").click();
  await expect(app.state).toHaveText("Running");
  await expect(page.locator("#welcome")).toBeHidden();
});

test("a pasted Gosper gun fires when a key is pressed", async ({ app }) => {
  await app.paste(GUN);
  await expect(app.population).toHaveText("36");
  await app.keys("ArrowUp", "ArrowUp", "ArrowUp", "g");
  await expect.poll(() => app.board.evaluate((board) => Number(board.population))).toBeGreaterThan(80);
  await app.goTo("300");
  await expect(app.generation).toHaveText("300");
  await expect(app.population).toHaveText("86");
});

test("a fast drag draws an unbroken line, and a right drag erases with no menu", async ({ app, page }) => {
  await app.drag([-20, -5], [19, 8]);
  await expect(app.population).toHaveText("40");
  expect([await app.colourAt(await app.point(-20, -5)), await app.colourAt(await app.point(-20, -4))]).toEqual([
    LIVE,
    DEAD,
  ]);
  await page.evaluate(() => addEventListener("contextmenu", (event) => (window.menuOpened = !event.defaultPrevented)));
  await app.drag([-20, -5], [19, 8], "right");
  await expect(app.population).toHaveText("0");
  expect(await page.evaluate(() => window.menuOpened)).toBe(false);
});

test("the clock holds during a stroke, and releasing outside the window ends it", async ({ app, page }) => {
  await app.keys("Space");
  await expect(app.generation).not.toHaveText("0");
  await page.mouse.move(...(await app.point(0, 9)));
  await page.mouse.down();
  await page.mouse.move(...(await app.point(50, 9)));
  await expect(app.population).toHaveText("51");
  const held = await app.generation.textContent();
  await page.waitForTimeout(300);
  await expect(app.generation).toHaveText(held);
  await page.mouse.up();
  await expect(app.generation).not.toHaveText(held);
  await app.keys("r");
  await page.mouse.move(300, 300, { steps: 4 });
  await app.expectCells("!");
});

test("any key starts or stops, once for each press, but for the keys with other jobs", async ({ app, page }) => {
  for (const [index, key] of ["Space", "q", "Enter", "7", "Shift+Z", "Backspace", "Home", "/"].entries()) {
    await app.keys(key);
    await expect(app.state).toHaveText(index % 2 ? "Paused" : "Running");
  }
  await app.keys("Shift", "Control", "Alt", "Escape", "F2", "CapsLock", "Control+b", "Alt+x", "Tab");
  expect(await app.board.evaluate((board) => board.running)).toBe(false);
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down("k");
  await expect(app.state).toHaveText("Running");
});

test("Space still starts and stops after a click on a button, but presses one reached by keyboard", async ({ app }) => {
  await app.button("Step").click();
  await app.keys("Space");
  await expect(app.state).toHaveText("Running");
  await app.keys("Space");
  await app.button("Faster").focus();
  await app.keys("Space");
  await expect(app.speed).toHaveText("32/s");
  await expect(app.state).toHaveText("Paused");
});

test("arrows step and change the speed, and R resets", async ({ app, page }) => {
  await app.drag([0, 5], [2, 5]);
  await app.keys("ArrowRight");
  await app.expectCells("o$o$o!");
  for (let repeat = 0; repeat < 9; repeat++) await page.keyboard.down("ArrowDown");
  await expect(app.speed).toHaveText("0.5/s");
  for (let repeat = 0; repeat < 50; repeat++) await page.keyboard.down("ArrowUp");
  await expect(app.speed).toHaveText("Max");
  await app.keys("R");
  await expect(page.locator("#status")).toContainText(/Paused\s*Generation\s*0\s*Population\s*0\s*Speed\s*16\/s/);
});

test("a speed that cannot be reached shows the rate that is", async ({ app, page }) => {
  await app.setRule("B2/S:T2000,2000");
  await app.button("Random fill").click();
  for (let repeat = 0; repeat < 10; repeat++) await page.keyboard.down("ArrowUp");
  await expect(app.speed).toHaveText("1.05 million/s");
  await app.keys("Space");
  await expect(app.speed).toHaveText(/^[\d,.]+\/s$/);
});

test("a paused board asks for no frames and sends no messages", async ({ app, page }) => {
  await app.paste(GLIDER);
  await app.expectSaved(GLIDER);
  const callsInASecond = () =>
    page.evaluate(async () => {
      let calls = 0;
      for (const [owner, name] of [
        [window, "requestAnimationFrame"],
        [Worker.prototype, "postMessage"],
      ]) {
        owner[name] = new Proxy(owner[name], { apply: (...call) => (calls++, Reflect.apply(...call)) });
      }
      await new Promise((resolve) => setTimeout(resolve, 1000));
      return calls;
    });
  await expect.poll(callsInASecond).toBe(0);
});

test("the wheel zooms about the pointer, a middle drag pans, and resizing loses nothing", async ({ app, page }) => {
  await app.drag([10, 10]);
  const at = await app.point(10, 10);
  await page.mouse.wheel(0, -300);
  await expect.poll(async () => (await app.colours())[LIVE]).toBe((2 * CELL - 1) ** 2);
  expect(await app.colourAt(at)).toBe(LIVE);
  await app.drag([10, 10], [0, 0], "middle");
  await expect.poll(async () => app.colourAt(await app.point(0, 0))).toBe(LIVE);
  await page.setViewportSize({ width: 901, height: 555 });
  await expect.poll(async () => app.colourAt(await app.point(0, 0))).toBe(LIVE);
  expect((await app.colours())[LIVE]).toBe((2 * CELL - 1) ** 2);
  await app.expectCells("o!");
});

test("far out the shade shows density, and Fit brings the pattern back", async ({ app }) => {
  await app.open(`${"200o$".repeat(100)}${`${"o7b".repeat(25)}8$`.repeat(12)}!`);
  const fitted = await app.colours();
  for (let click = 0; click < 5; click++) await app.button("Zoom out").click();
  await expect.poll(async () => (await app.colours())[LIVE]).toBeLessThan(500);
  expect(Object.keys(await app.colours()).length).toBeGreaterThan(2);
  await app.button("Fit").click();
  await expect.poll(() => app.colours()).toEqual(fitted);
});

test("a wrong rule gets a message by the field, and a click off a bounded board does nothing", async ({
  app,
  page,
}) => {
  await app.setRule("B9/S23");
  await expect(page.locator("#rule-error")).toContainText("B9/S23");
  await expect(app.rule).toHaveAttribute("title", "B3/S23");
  await page.locator("[name=known]").selectOption("HighLife");
  await app.button("64 × 64 torus").click();
  await app.applyRule();
  await expect(app.rule).toHaveAttribute("title", "B36/S23:T64,64");
  await page.mouse.click(200, 400);
  await page.mouse.click(640, 200);
  await app.expectCells("o!");
});

test("every shape of board can be chosen, and reads back as it was chosen", async ({ app, page }) => {
  const boards = {
    P: ":P100,50",
    T: ":T100,50",
    across: ":T0,50",
    down: ":T100,0",
    K: ":K100*,50",
    C: ":C100,50",
    S: ":S100",
    "": "",
  };
  for (const [shape, suffix] of Object.entries(boards)) {
    await app.menu("Rule and board");
    await page.locator("[name=shape]").selectOption(shape);
    await app.applyRule();
    await expect(app.rule).toHaveAttribute("title", `B3/S23${suffix}`);
  }
  for (const rule of ["B3/S23:T30,20-2", "B2/S:K30*+1,20", "/2/3:P0,9"]) {
    await app.setRule(rule);
    await expect(app.rule).toHaveAttribute("title", rule);
    await app.setRule(rule.replace(/.*:/, "B1/S:").split(":")[0]);
    await expect(app.rule).toHaveAttribute("title", rule.replace(/.*:/, "B1/S:"));
  }
});

test("the themes colour the canvas", async ({ app, page }) => {
  await app.drag([0, 9]);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect
    .poll(async () => Object.keys(await app.colours()).sort())
    .toEqual(["14,17,23", "230,234,242", "31,37,48"]);
  await app.menu("Theme");
  await page.getByLabel("Black on white").check();
  await expect
    .poll(async () => Object.keys(await app.colours()).sort())
    .toEqual(["0,0,0", "204,204,204", "255,255,255"]);
  await page.getByLabel("Cornflower on black").check();
  await expect
    .poll(async () => Object.keys(await app.colours()).sort())
    .toEqual(["0,0,0", "100,149,237", "218,165,32"]);
});

test("a browser without wasm SIMD gets a message", async ({ page, site }) => {
  await page.addInitScript(() => (WebAssembly.validate = () => false));
  await page.goto(site);
  await expect(page.locator("#trouble")).toContainText("needs WebAssembly with SIMD");
});

for (const ratio of [1.25, 2.625]) {
  test.describe(`at a pixel ratio of ${ratio}`, () => {
    test.use({ deviceScaleFactor: ratio });
    test("cells are crisp", async ({ app }) => {
      await app.drag([0, 9], [3, 9]);
      const side = Math.round(CELL * ratio) - Math.floor(ratio);
      await expect
        .poll(() => app.colours())
        .toEqual({ [LIVE]: 4 * side * side, [DEAD]: expect.any(Number), [GRID]: expect.any(Number) });
    });
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("one finger draws, and two pan and zoom without drawing", async ({ app }) => {
    await app.touch([[-5, 8]], [[4, 8]]);
    await app.expectCells("10o!");
    await app.touch(
      [
        [-2, 4],
        [2, 4],
      ],
      [
        [-2, -8],
        [2, -8],
      ],
    );
    await expect.poll(async () => app.colourAt(await app.point(0, -4))).toBe(LIVE);
    const before = (await app.colours())[LIVE];
    await app.touch(
      [
        [-2, -4],
        [2, -4],
      ],
      [
        [-4, -4],
        [4, -4],
      ],
    );
    await expect.poll(async () => (await app.colours())[LIVE]).toBeGreaterThan(3 * before);
    await app.expectCells("10o!");
  });

  test("every control is on the screen, and 44 pixels square", async ({ app, page }) => {
    await app.button("More").tap();
    for (const control of await page.locator("main :is(button, input):visible").all()) {
      const { x, y, width, height } = await control.boundingBox();
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
      expect(x >= 0 && x + width <= 360 && y + height <= 740).toBe(true);
    }
  });
});
