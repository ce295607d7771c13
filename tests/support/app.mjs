// Fixtures for tests of the built page, which is served under a sub-path with no special headers.
import { join } from "node:path";
import { root } from "../../tools/shell.mjs";
import { serve } from "./browser.mjs";
import { test as base, expect } from "./test.mjs";

export { expect };

export const GLIDER = "bo$2bo$3o!";
export const R_PENTOMINO = "b2o$2o$bo!";
export const GUN =
  "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

/** The width of a cell on a new board, in CSS pixels. */
export const CELL = 16;

/**
 * Drives the page. The methods that tests call most often read it with `page.evaluate`, which takes one round trip to the
 * browser where a locator's `evaluate` takes several.
 */
export class App {
  constructor(page) {
    this.page = page;
    for (const id of ["state", "generation", "population", "speed", "rule", "notice", "board"])
      this[id] = page.locator(`#${id}`);
  }

  /** Opens `url`, or reloads if there is none, and waits until the page is ready. */
  async visit(url) {
    await (url ? this.page.goto(url) : this.page.reload());
    await this.page.locator("body[data-ready]").waitFor();
    return this;
  }

  /** Presses Back once the page has written its history entry, since writing that would cancel a Back in progress. */
  async goBack() {
    await this.page.waitForFunction(() => history.state?.board);
    await this.page.goBack();
  }

  button(name, within = this.page) {
    return within.getByRole("button", { name, exact: true });
  }

  async menu(name) {
    if (await this.button("More").isVisible()) await this.button("More").click();
    await this.button(name, this.page.locator("#menu")).click();
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** The window coordinates of the cell that is `x` and `y` cells from the middle of the view, at the default zoom. */
  async point(x, y) {
    const box = await this.page.evaluate(() => document.querySelector("#board").getBoundingClientRect().toJSON());
    return [box.x + box.width / 2 + (x + 0.5) * CELL, box.y + box.height / 2 + (y + 0.5) * CELL];
  }

  async drag(from, to = from, button = "left") {
    await this.page.mouse.move(...(await this.point(...from)));
    await this.page.mouse.down({ button });
    await this.page.mouse.move(...(await this.point(...to)));
    await this.page.mouse.up({ button });
  }

  /** Makes a touch gesture. Each step is a list of cells, one for each finger. */
  async touch(...steps) {
    const session = await this.page.context().newCDPSession(this.page);
    for (const [index, fingers] of steps.entries()) {
      const points = await Promise.all(fingers.map((cell) => this.point(...cell)));
      const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
      await session.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", touchPoints });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  async paste(text) {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.keys("Control+v");
  }

  async open(content, name = "pattern.rle") {
    await this.page.locator("#file").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
    await expect(this.page.locator("#file")).toHaveValue("");
  }

  /** Opens the Yours tab of Patterns, and returns the locator of its list of saved boards. */
  async yours() {
    await this.menu("Patterns");
    await this.button("Yours").click();
    return this.page.locator("#saved");
  }

  async example(name) {
    await this.menu("Patterns");
    await this.button("All").click();
    await this.page.locator("#library .entry", { has: this.page.getByText(name, { exact: true }) }).click();
    await expect(this.page.locator("#pattern-name")).toHaveText(name);
  }

  async goTo(generation) {
    await this.button("Go to generation").click();
    await this.page.locator("#target").fill(generation);
    await this.keys("Enter");
  }

  async setRule(rule) {
    await this.menu("Rule and board");
    await this.page.locator("[name=rule]").fill(rule);
    await this.applyRule();
  }

  /** Presses Apply, and waits until the engine has accepted or refused the rule. Until then keys go to the dialog. */
  async applyRule() {
    await this.button("Apply").click();
    await expect(this.page.locator("#rules[open]:has(#rule-error:empty)")).toHaveCount(0);
  }

  rle() {
    return this.page.evaluate(() => document.querySelector("#board").serialize());
  }

  /** Waits until the board's RLE, without its header and line breaks, is `runs`. */
  async expectCells(runs) {
    await expect.poll(async () => (await this.rle()).replace(/^[#x].*|\n/gm, "")).toBe(runs);
  }

  /** The canvas's colour at a point of the page, as "r,g,b". */
  colourAt([x, y]) {
    return this.page.evaluate(
      ([x, y]) => {
        const canvas = document.querySelector("#board").shadowRoot.querySelector("canvas");
        const { left, top } = canvas.getBoundingClientRect();
        const { data } = canvas
          .getContext("2d")
          .getImageData((x - left) * devicePixelRatio, (y - top) * devicePixelRatio, 1, 1);
        return data.slice(0, 3).join();
      },
      [x, y],
    );
  }

  /** How many pixels of the canvas have each colour. */
  colours() {
    return this.page.evaluate(() => {
      const canvas = document.querySelector("#board").shadowRoot.querySelector("canvas");
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const [pixels, counts] = [new Uint32Array(data.buffer), new Map()];
      // Counting a run of equal pixels at a time saves most of the look-ups in the map.
      for (let start = 0, end = 0; start < pixels.length; start = end) {
        while (end < pixels.length && pixels[end] === pixels[start]) end++;
        counts.set(pixels[start], (counts.get(pixels[start]) ?? 0) + end - start);
      }
      return Object.fromEntries(
        [...counts].map(([pixel, count]) => [[pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255], count]),
      );
    });
  }

  async download(start) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), start()]);
    return {
      name: download.suggestedFilename(),
      bytes: Buffer.concat(await (await download.createReadStream()).toArray()),
    };
  }

  /** Opens Share and gives its link. That of a board that has been run is from its start, unless `asItIsNow`. */
  async link({ asItIsNow = false } = {}) {
    const field = this.page.locator("#link");
    await this.menu("Share");
    await expect(field).toHaveValue(/#v=2&/);
    if (asItIsNow && (await this.page.locator("#share-from").isVisible())) {
      const fromStart = await field.inputValue();
      await this.page.locator("#share").getByLabel("As it is now").check();
      await expect(field).not.toHaveValue(fromStart);
    }
    return field.inputValue();
  }

  /** With Share open, presses Video or Picture and checks each of `choices`. Returns the locator of the dialog. */
  async prepareFilm(button, ...choices) {
    const dialog = this.page.locator("#film");
    await this.button(button).click();
    for (const choice of choices) await dialog.getByRole("radio", { name: choice, exact: true }).check();
    return dialog;
  }

  /** With Share open, makes a video, a GIF or a picture, downloads it, and goes back to Share. */
  async film(button, ...choices) {
    const dialog = await this.prepareFilm(button, ...choices);
    if (button === "Video") await this.button("Make it").click();
    await this.button("Download", dialog).waitFor({ timeout: 60_000 });
    const file = await this.download(() => this.button("Download", dialog).click());
    await this.button("Close", dialog).click();
    return file;
  }

  /** Writes the records in `toPut` to IndexedDB, and returns all stored records by key. */
  records(toPut = {}) {
    return this.page.evaluate(async (toPut) => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const store = (await done(indexedDB.open("lifeboard")))
        .transaction("records", "readwrite")
        .objectStore("records");
      for (const [key, value] of Object.entries(toPut)) store.put(value, key);
      const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
      return Object.fromEntries(keys.map((key, at) => [key, values[at]]));
    }, toPut);
  }

  async expectSaved(text) {
    await expect.poll(async () => JSON.stringify(await this.records())).toContain(text);
  }
}

export const test = base.extend({
  permissions: ["clipboard-read", "clipboard-write"],
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright requires a destructuring pattern here.
    async ({}, use) => {
      const server = await serve(join(root, "dist"), { base: "/some/path/" });
      await use(server.url);
      server.close();
    },
    { scope: "worker" },
  ],
  app: async ({ page, site }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await use(await new App(page).visit(site));
    expect(errors).toEqual([]);
  },
});
