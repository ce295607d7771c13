// Saving and restoring boards and settings, and recovering from damaged links, failed storage and a crashed engine.
import { readFileSync } from "node:fs";
import { soup } from "../../bench/workloads.mjs";
import { App, expect, GLIDER, GUN, test } from "../support/app.mjs";
import { delayWorkerMessages } from "../support/browser.mjs";

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8").trim();
const LINK = fixture("link-v1.txt");
const RECORDS = JSON.parse(fixture("records-v1.json"));

test("the board, view and settings survive a reload and a closed tab", async ({ app, page, context, site }) => {
  await app.open(`x = 36, y = 9, rule = B36/S23:T80,60\n${GUN}`);
  await app.button("Zoom in").click();
  await app.keys("ArrowRight", "ArrowRight", "ArrowUp");
  await app.menu("Theme");
  await page.getByLabel("Cornflower on black").check();
  await app.keys("Escape");
  for (const text of ['"speed":"32"', '"theme":"cornflower"']) await app.expectSaved(text);
  await expect.poll(() => app.colours()).toHaveProperty(["100,149,237"]);
  const look = async (app) => [await app.rle(), await app.colours(), await app.speed.textContent()];
  const before = await look(app);
  await app.visit();
  await expect.poll(() => look(app)).toEqual(before);
  await page.close();
  const later = await new App(await context.newPage()).visit(site);
  await expect.poll(() => look(later)).toEqual(before);
});

test("two tabs keep their own boards, and each is listed in the other", async ({ app, context, site }) => {
  await app.open(`#N First\n${GLIDER}`);
  await app.expectSaved(GLIDER);
  const other = await new App(await context.newPage()).visit(site);
  await other.expectCells(GLIDER);
  await other.open("#N Second\n7o!");
  await other.expectSaved("7o!");
  await (await app.visit()).expectCells(GLIDER);
  await (await other.visit()).expectCells("7o!");
  await other.menu("Patterns");
  await other.button("Yours").click();
  await expect(other.page.locator("#saved b")).toHaveText(["Second", "First"]);
});

test("a page that stalls whenever it asks for a lock still takes its board and its hunt for its own", async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    const request = navigator.locks.request.bind(navigator.locks);
    navigator.locks.request = (...args) => {
      const [granted, until] = [request(...args), performance.now() + 300];
      while (performance.now() < until);
      return granted;
    };
  });
  await app.visit();
  await app.drag([0, 0], [2, 0]);
  await app.expectSaved("3o!");
  await app.visit();
  await app.drag([3, 0]);
  await app.expectSaved("4o!");
  await app.menu("Explore");
  await app.button("Hunt").click();
  await app.button("Start").click();
  await expect(page.locator("#hunt-count")).toHaveText(/soups, [\d,.]+ a second/, { timeout: 40_000 });
  await app.expectSaved("lifeboard-haul");
  expect(Object.keys(await app.records()).filter((key) => key.startsWith("board:"))).toHaveLength(1);
});

test("patterns are saved, renamed, opened and deleted", async ({ app, page }) => {
  await app.open(GLIDER);
  await app.menu("Patterns");
  await app.button("Yours").click();
  await page.locator("#save-name").fill("Mine");
  await app.button("Save").click();
  await app.button("Rename Mine").click();
  await page.getByLabel("New name").fill("Ours");
  await app.keys("Enter");
  await app.button("Delete Ours").click();
  await app.button("Undo", page.locator("#saved")).click();
  await expect(page.locator("#saved b")).toHaveText(["Ours"]);
  await app.keys("Escape", "r");
  await app.visit();
  await app.menu("Patterns");
  await app.button("Yours").click();
  await page.locator("#saved .entry").click();
  await app.expectCells(GLIDER);
});

test("version 1 of the records opens whole", async ({ app, page, context, site }) => {
  await app.records(RECORDS);
  await page.close();
  const later = await new App(await context.newPage()).visit(site);
  expect(await later.rle()).toBe(RECORDS["board:sample"].pattern);
  await expect(later.speed).toHaveText("4/s");
  await expect(later.board).toHaveAttribute("theme", "cornflower");
  await expect(later.page.locator("[name=ages]")).toBeChecked();
  await later.menu("Patterns");
  await later.button("Yours").click();
  await later.page.locator("#saved .entry", { hasText: "A glider" }).click();
  await later.expectCells(GLIDER);
  await expect(later.generation).toHaveText("1.26×10³⁰");
});

test("version 1 of a link opens whole, and does not cost the visitor their own board", async ({ app, page, site }) => {
  await app.open("7o!");
  await app.expectSaved("7o!");
  await page.goto(site + LINK);
  await expect(app.rule).toHaveAttribute("title", "B36/S23:T40,30");
  await expect(app.generation).toHaveText("8");
  await expect(app.speed).toHaveText("64/s");
  await app.expectCells(GLIDER);
  expect((await app.colours())["29,36,51"]).toBe(5 * 31 * 31);
  await app.keys("ArrowRight");
  await app.expectSaved("Gen=9");
  await app.button("Back to mine").click();
  await expect(app.rule).toHaveAttribute("title", "B3/S23");
  await app.expectCells("7o!");
});

test("Back from a link takes the offer of Back to mine away", async ({ app, page, site }) => {
  await app.open("7o!");
  await app.expectSaved("7o!");
  await page.goto(site + LINK);
  // Hovering stops the notice from expiring, so only Back can remove it.
  await app.notice.hover();
  await app.goBack();
  await app.expectCells("7o!");
  await expect(app.notice).toBeHidden();
});

test("Back to mine is this tab's board, and a shared board that is edited is the latest", async ({
  app,
  page,
  context,
  site,
}) => {
  await app.open("7o!");
  await app.expectSaved("7o!");
  const other = await new App(await context.newPage()).visit(site);
  await other.open("9o!");
  await other.expectSaved("9o!");
  await page.goto(site + LINK);
  await app.button("Back to mine").click();
  await expect(app.population).toHaveText("7");

  await page.goto(site + LINK);
  await expect(app.population).toHaveText("5");
  await page.waitForSelector("body[data-ready]");
  await app.open("11o!");
  await app.expectSaved("11o!");
  await (await new App(await context.newPage()).visit(site)).expectCells("11o!");
});

test("boards from links never crowd out your own", async ({ app, page, context, site }) => {
  const record = (savedAt, fromLink) => ({ ...RECORDS["board:sample"], savedAt, fromLink });
  const linked = Array.from({ length: 31 }, (_, at) => [`board:link${at}`, record(2000 + at, true)]);
  await app.records({ "board:mine": record(1000, false), ...Object.fromEntries(linked) });
  await page.close();
  const later = await new App(await context.newPage()).visit(site + LINK);
  const whichAreKept = async () => {
    const records = await later.records();
    return ["mine", "link0", "link2"].map((id) => `board:${id}` in records);
  };
  await expect.poll(whichAreKept).toEqual([true, false, true]);
});

test("with an engine that answers late, a stroke during start-up and the latest speed are kept", async ({
  app,
  page,
}) => {
  await app.open(GLIDER);
  await app.expectSaved(GLIDER);
  await page.addInitScript(delayWorkerMessages, 300);
  await page.reload();
  await expect(app.population).toHaveText("5");
  await app.drag([0, 9], [10, 9]);
  await app.expectSaved("11o!");
  await app.keys("ArrowUp", "ArrowUp");
  await app.menu("Share");
  await expect(page.locator("#link")).toHaveValue(/&speed=64&/);
});

test("cancelling the load of the last board does not lose it", async ({ app, page, context, site }) => {
  const long = { ...RECORDS["board:sample"], pattern: `x = 0, y = 0\n${"obo$".repeat(3e5)}!` };
  await app.records({ "board:long": long });
  await page.close();
  const later = new App(await context.newPage());
  await later.page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message, ...rest) {
      postMessage.call(this, message, ...rest);
      if (message.argumentList?.[2]?.value?.[0]?.reopen) document.querySelector("#cancel").click();
    };
  });
  // The worker's `reopen` command is held back until its `cancel` arrives, so that the load cannot finish first.
  const holdBack = () => {
    let held;
    addEventListener("message", (event) => {
      const command = event.data.argumentList?.[2]?.value?.[0];
      if (command?.reopen && event.isTrusted) {
        held = event.data;
        event.stopImmediatePropagation();
      } else if (command === "cancel" && held) {
        dispatchEvent(new MessageEvent("message", { data: held }));
        held = undefined;
      }
    });
  };
  await context.route("**/worker.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `(${holdBack})();${await response.text()}` });
  });
  await later.visit(site);
  await expect(later.notice).toContainText("is kept");
  await later.open("7o!");
  await later.expectSaved("7o!");
  expect((await later.records())["board:long"]).toEqual(long);
});

test("a damaged link gets a message", async ({ app, page, site }) => {
  const altered = LINK.slice(0, -30) + (LINK.at(-30) === "A" ? "B" : "A") + LINK.slice(-29);
  for (const link of [
    LINK.slice(0, -9),
    altered,
    "#v=1",
    LINK.replace("view=", "view=x"),
    LINK.replace("v=1", "v=3"),
  ]) {
    await page.goto("about:blank");
    await app.visit(site + link);
    await expect(app.notice).toContainText(link.startsWith("#v=3") ? "newer" : "damaged");
  }
});

test("a pattern too large for a link offers a download", async ({ app, page }) => {
  await app.open(soup(1024, "B3/S23"));
  await app.menu("Share");
  await expect(page.locator("#too-large")).toBeVisible();
  expect((await app.download(() => app.button("Download").click())).name).toBe("pattern.mc");
});

test("a record that cannot be read is kept", async ({ app, page, context, site }) => {
  const strange = {
    "board:future": { version: 4, savedAt: 2e12 },
    "board:broken": { ...RECORDS["board:sample"], pattern: "x = 1, y = 1\n?" },
    settings: { version: 2 },
  };
  await app.records(strange);
  await page.close();
  const later = await new App(await context.newPage()).visit(site);
  await expect(later.notice).toContainText("has been kept");
  await later.menu("Theme");
  await later.page.getByLabel("Dark").check();
  await later.open("7o!");
  await later.expectSaved("7o!");
  expect(await later.records()).toMatchObject(strange);
});

for (const [problem, sabotage] of Object.entries({
  blocked: () => (IDBFactory.prototype.open = () => structuredClone(Symbol())),
  full: () =>
    (IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    }),
})) {
  test(`when storage is ${problem} the page says so and keeps working`, async ({ page, site }) => {
    await page.addInitScript(sabotage);
    const app = await new App(page).visit(site);
    await app.drag([0, 9], [2, 9]);
    await expect(app.notice).toContainText(`storage is ${problem}`);
    await app.keys("ArrowRight");
    await app.expectCells("o$o$o!");
  });
}

for (const [fault, inWorker] of Object.entries({
  "the worker ends": () => void setTimeout(() => close()),
  "the wasm traps": () => {
    performance.now = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  },
})) {
  test(`when ${fault} the page says so and comes back with the last saved board`, async ({ page, site }) => {
    const app = await new App(page).visit(site);
    await app.open(GLIDER);
    await app.expectSaved(GLIDER);
    await page.workers()[0].evaluate(inWorker);
    await app.button("Fit").click();
    await expect(app.notice).toContainText("restarted with the last saved board");
    await app.expectCells(GLIDER);
    await app.keys("ArrowRight");
    await expect(app.generation).toHaveText("1");
  });
}
