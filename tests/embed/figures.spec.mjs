// <life-board> as a figure in an article.
import { PHONE } from "../support/app.mjs";
import { delayWorkerMessages } from "../support/browser.mjs";
import { cells, expect, generation, GLIDER, read, test } from "../support/embed.mjs";

/** Calls `action` in the page, with the first board as its argument. */
const onBoard = (page, action, argument) => page.locator("life-board").first().evaluate(action, argument);
const errors = (page) => page.evaluate(() => window.errors.map(([, message]) => message));

/** The colour of the board's PNG at a point, as "r,g,b". */
function colourAt(page, ...point) {
  return onBoard(
    page,
    async (board, point) => {
      const context = new OffscreenCanvas(320, 160).getContext("2d");
      context.drawImage(await createImageBitmap(await board.toBlob()), 0, 0);
      return context
        .getImageData(...point, 1, 1)
        .data.slice(0, 3)
        .join();
    },
    point,
  );
}

function cellAt(page, x, y) {
  return onBoard(page, (board, [x, y]) => board.cellAt(board.offsetLeft + x, board.offsetTop + y), [x, y]);
}

test("every attribute has a property, and either may be set", async ({ page, show }) => {
  await show(`<life-board id="a" speed="4" cell-shape="round">${GLIDER}</life-board>`);
  const found = await onBoard(page, (board) => {
    const before = [board.speed, board.cellShape, board.readonly, board.loop];
    Object.assign(board, { readonly: "", follow: true, loop: 8, view: [0, 0, 9, 9], grid: false, speed: null });
    return [before, board.getAttributeNames().map((name) => `${name}=${board.getAttribute(name)}`)];
  });
  expect(found).toEqual([
    [4, "round", false, null],
    ["id=a", "cell-shape=round", "readonly=", "follow=", "loop=8", "view=0 0 9 9", "grid=off"],
  ]);
});

test("properties that were set before the element was defined are taken up", async ({ page, show }) => {
  await show(`<life-board id="a"></life-board>
    <script>Object.assign(a, { pattern: "3o!", annotations: [{ kind: "label", x: 0, y: 0, text: "Early" }] })</script>`);
  expect(await cells(page, "a")).toBe("3o!");
  await expect(page.getByRole("listitem")).toHaveText("Early");
});

test("a script reads, writes and resets a readonly board", async ({ page, show }) => {
  await show(`<life-board readonly>3o!</life-board>`);
  const log = await onBoard(page, async (board) => {
    const row = async () => (await board.read(-1, 0, 5, 1)).join("");
    const log = [await row()];
    board.write(0, 0, 2, 1, new Uint8Array(2));
    await board.set(3, 0, 1);
    log.push(board.population, await row(), await board.write(0, 0, 2, 1, Uint8Array.of(1, 9)).catch(() => "refused"));
    log.push(await row());
    await Promise.all([board.step(5), board.reset()]);
    return [...log, board.generation, await row()];
  });
  expect(log).toEqual(["01110", 2n, "00011", "refused", "00011", 0n, "01110"]);
});

test("a view frames its cells, and fit comes back to it", async ({ page, show }) => {
  await show(`<life-board view="100 -50 16 8">${GLIDER}</life-board>`);
  const corners = async () => [await cellAt(page, 1, 1), await cellAt(page, 319, 159)];
  const expected = [
    { x: 100, y: -50 },
    { x: 115, y: -43 },
  ];
  expect(await corners()).toEqual(expected);
  expect(await cellAt(page, 330, 10)).toBe(null);
  await page.locator("canvas").click();
  await page.mouse.wheel(0, 300);
  await expect.poll(corners).not.toEqual(expected);
  await onBoard(page, (board) => board.fit());
  expect(await corners()).toEqual(expected);
});

test("a followed glider stays in the middle, and a loop never passes its end", async ({ page, show }) => {
  await show(`<life-board id="a" follow>${GLIDER}</life-board>
    <life-board id="b" loop="7" speed="200" autoplay>${GLIDER}</life-board>`);
  await onBoard(page, (board) => board.step(400));
  expect(await cellAt(page, 160, 80)).toEqual({ x: 101, y: 101 });
  const seen = await page.evaluate(
    () =>
      new Promise((resolve) => {
        const seen = [];
        addEventListener("life-change", ({ target }) => seen.push(Number(target.generation)) > 30 && resolve(seen));
      }),
  );
  expect(Math.max(...seen)).toBeLessThan(7);
  expect(new Set(seen).size).toBeGreaterThan(1);
});

test("a seed gives the same soup each time", async ({ page, show }) => {
  const soup = (id, seed) => `<life-board id="${id}" rule="B3/S23:T20,20" random="0.5" seed="${seed}"></life-board>`;
  await show(soup("a", 7) + soup("b", 7) + soup("c", "seven"));
  const [a, b, c] = await Promise.all(["a", "b", "c"].map((id) => cells(page, id)));
  expect([a === b, a === c]).toEqual([true, false]);
  await page.locator("#c").evaluate((board) => (board.seed = 7));
  expect(await cells(page, "c")).toBe(a);
});

test("cells can be round and ungridded, and each state has its colour", async ({ page, show }) => {
  await show(
    `<life-board theme="paper" view="0 0 8 4" rule="/2/3" style="--life-state-2: red">x = 2, y = 1\nAB!</life-board>`,
  );
  const colours = async () => [await colourAt(page, 3, 3), await colourAt(page, 60, 20), await colourAt(page, 200, 60)];
  expect(await colours()).toEqual(["0,0,0", "255,0,0", "204,204,204"]);
  await onBoard(page, (board) =>
    Object.assign(board, { cellShape: "round", grid: "off" }).style.setProperty("--life-state-2", "blue"),
  );
  await expect.poll(colours).toEqual(["255,255,255", "0,0,255", "255,255,255"]);
});

test("annotations are drawn and read out in their generations, and their text stays text", async ({ page, show }) => {
  await show(`<life-board theme="paper" view="0 0 8 4" grid="off"></life-board>`);
  await onBoard(page, (board) => {
    board.annotations = [
      { kind: "label", x: 4, y: 3, text: "<img src=x>", to: 1 },
      { kind: "arrow", x: 0, y: 0, toX: 5, toY: 0, color: "lime", text: "Eastwards", from: 2 },
      { kind: "outline", x: 1, y: 1, width: 2, height: 1, color: "red" },
    ];
  });
  expect([await colourAt(page, 80, 40), await colourAt(page, 80, 20)]).toEqual(["255,0,0", "255,255,255"]);
  await expect(page.locator("canvas")).toHaveAccessibleDescription("<img src=x>");
  await onBoard(page, (board) => board.step(2));
  expect(await colourAt(page, 80, 20)).toBe("0,255,0");
  await expect(page.locator("canvas")).toHaveAccessibleDescription("Eastwards");
});

test("a wrong value is named in an error, and the board goes on", async ({ page, show }) => {
  await show(`<life-board id="a" view="1 2 3" autoplay>${GLIDER}</life-board>`);
  const wrong = { loop: -3, grid: "dotted", cellShape: "star", annotations: [{ kind: "label", x: "a" }] };
  for (const entry of Object.entries(wrong))
    await onBoard(page, (board, [name, value]) => ((board[name] = value), board.fit()), entry);
  const named = [
    /^view .*"1 2 3"/,
    /^loop .*"-3"/,
    /^grid .*"dotted"/,
    /^cell-shape .*"star"/,
    /^annotations\[0\]\.x /,
  ];
  expect(await errors(page)).toEqual(named.map((pattern) => expect.stringMatching(pattern)));
  await expect.poll(() => generation(page, "a")).toBeGreaterThan(8);
});

test("a click tells of its cell, on squares and hexagons, and a drag does not", async ({ page, show }) => {
  for (const rule of ["B3/S23", "B2/S34H"]) {
    await show(`<life-board id="a" rule="${rule}" view="0 0 8 4"></life-board>
      <script>clicked = []; addEventListener("life-cell", ({ detail }) => clicked.push(detail))</script>`);
    await page.locator("canvas").focus();
    const points = [
      [150, 38],
      [171, 43],
      [97, 81],
      [203, 118],
    ];
    for (const [x, y] of points) await page.locator("canvas").click({ position: { x, y } });
    await page.locator("canvas").dragTo(page.locator("canvas"), { targetPosition: { x: 20, y: 150 } });
    const expected = await Promise.all(points.map(async (point) => ({ ...(await cellAt(page, ...point)), state: 1 })));
    expect(await page.evaluate(() => window.clicked)).toEqual(expected);
  }
});

test("a script sets the camera, pace and labels, unless an attribute does", async ({ page, show }) => {
  const pattern = `#C [[ X 30 ZOOM 8 GPS 500 AUTOSTART STOP 40 LABEL 31 1 8 "Far off" ]]\nx = 3, y = 3\n${GLIDER}`;
  await show(`<life-board id="a">${pattern}</life-board>
    <life-board id="b" autoplay="false" speed="2" controls>${pattern}</life-board>`);
  await expect.poll(() => generation(page, "a")).toBe(40);
  expect([await read(page, "a", "running"), await generation(page, "b")]).toEqual([false, 0]);
  expect((await cellAt(page, 161, 81)).x).toBe(31);
  await expect(page.locator("#a canvas")).toHaveAccessibleDescription("Far off");
  await expect(page.locator("#b [part=status]")).toContainText("2/s");

  await page.emulateMedia({ reducedMotion: "reduce" });
  await show(`<life-board id="a">#C [[ AUTOSTART PASTE 3o! 5 5 THEME Mono ]]\n3o!</life-board>`);
  await expect(page.getByRole("status")).toContainText("PASTE");
  expect([await read(page, "a", "running"), await errors(page)]).toEqual([false, []]);
});

test("the full engine is fetched only for a board that needs it, and takes over its looks", async ({ page, show }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url().split("/").at(-1)));
  await show(`<life-board theme="paper" view="0 0 8 4" style="--life-state-3: lime">${GLIDER}</life-board>`);
  expect(fetched.filter((file) => file.endsWith(".js"))).toEqual(["element.js", "worker.js"]);
  await onBoard(page, (board) => board.load("x = 3, y = 1, rule = WireWorld\nCAB!"));
  expect(fetched).toContain("whole.js");
  expect(await colourAt(page, 20, 20)).toBe("0,255,0");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger scrolls the page until a tap chooses the board, and then draws and erases", async ({ page, show }) => {
    await show(`<meta name="viewport" content="width=device-width"><body style="height: 300vh; padding-top: 300px">
      <life-board id="a" view="0 0 8 3" controls></life-board>`);
    const session = await page.context().newCDPSession(page);
    async function swipe(dx, dy) {
      const box = await page.locator("canvas").boundingBox();
      const at = (share) => [{ x: box.x + 60 + share * dx, y: box.y + 60 + share * dy }];
      await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
      for (const share of [0.3, 0.6, 1])
        await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(share) });
      await page.waitForTimeout(200);
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    }
    await swipe(0, -100);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(30);
    await page.locator("canvas").tap();
    expect(await cells(page, "a")).toBe("!");
    await swipe(80, 0);
    await expect.poll(() => cells(page, "a")).toBe("3o!");
    await page.getByRole("button", { name: "Erase" }).tap();
    await swipe(40, 0);
    await expect.poll(() => cells(page, "a")).toBe("o!");
  });
});

test("labels that were made on a large screen are all painted in a small board, and none on another", async ({
  page,
  show,
}) => {
  const texts = ["The gun", "A queen bee", "Another queen bee", "The eater", "A glider every 30 generations", "Block"];
  const script = texts.map((text, at) => `LABEL ${9 * at} ${at % 2} 64 "${text}"`).join(" ");
  await show(`<life-board view="-100 -50 250 100" style="width: 220px">#C [[ ${script} ]]\n${GLIDER}</life-board>`);
  const boxes = await onBoard(page, async (board) => {
    const boxes = [];
    board.shadowRoot.querySelector("canvas").getContext("2d").roundRect = (...box) => boxes.push(box);
    await board.step();
    return boxes.slice(-6);
  });
  const overlap = ([x, y, width, height], [left, top, across, down]) =>
    x < left + across && left < x + width && y < top + down && top < y + height;
  expect(new Set(boxes.map(String)).size).toBe(texts.length);
  for (const box of boxes) {
    expect(boxes.filter((other) => overlap(box, other))).toEqual([box]);
    expect([box[0] >= 0, box[1] >= 0, box[0] + box[2] <= 220, box[1] + box[3] <= 160]).not.toContain(false);
  }
});

test("a reset with a step straight after it never draws the start, unless the step stays there", async ({
  page,
  show,
}) => {
  await show(`<life-board>${GLIDER}</life-board>`);
  const drawn = await onBoard(page, async (board) => {
    const drawn = [];
    await board.step(9);
    board.addEventListener("change", () => drawn.at(-1) === board.generation || drawn.push(board.generation));
    const goTo = (generation) => Promise.all([board.reset(), board.step(generation)]);
    await goTo(3);
    await Promise.all([goTo(4), goTo(5)]);
    await goTo(0);
    await goTo(6);
    await board.reset();
    return drawn;
  });
  expect(drawn.filter((generation) => generation !== 9n)).toEqual([3n, 4n, 5n, 0n, 6n, 0n]);
});

test("a reset with a step straight after it does not draw the start, whenever the screen is redrawn", async ({
  page,
  show,
}) => {
  await page.addInitScript(delayWorkerMessages, 8);
  await show(`<life-board>${GLIDER}</life-board>`);
  const drawn = await onBoard(page, async (board) => {
    const drawn = new Set();
    await board.step(1);
    board.addEventListener("change", () => drawn.add(board.generation));
    for (let generation = 2; generation < 60; generation++) await Promise.all([board.reset(), board.step(generation)]);
    return [...drawn];
  });
  expect(drawn).toContain(59n);
  expect(drawn).not.toContain(0n);
});
