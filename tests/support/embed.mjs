// Fixtures for tests of <life-board>. `show(html)` opens a page with that HTML, and waits until its boards are ready.
import { join } from "node:path";
import { root } from "../../tools/shell.mjs";
import { GLIDER } from "./app.mjs";
import { serve } from "./browser.mjs";
import { test as base, expect } from "./test.mjs";

export { expect, GLIDER };

export const test = base.extend({
  show: async ({ page }, use) => {
    const [server, errors] = [await serve(join(root, "dist"), { pages: { "/glider.rle": GLIDER } }), []];
    page.on("pageerror", (error) => errors.push(error.message));
    await use(async (html, head = `<script type="module" src="embed/element.js"></script>`) => {
      server.pages["/"] = `<!doctype html><style>life-board { width: 320px; height: 160px }</style>
        <script>errors = []; addEventListener("error", ({ target, message }) => errors.push([target.id, message]), true)</script>
        ${head}${html}`;
      await page.goto(server.url);
      await page.evaluate(() => Promise.all([...document.querySelectorAll("life-board")].map((board) => board.ready)));
      return server.url;
    });
    server.close();
    expect(errors).toEqual([]);
  },
});

export const read = (page, id, property) =>
  page.locator(`#${id}`).evaluate((board, property) => board[property], property);
export const generation = async (page, id) => Number(await read(page, id, "generation"));
export const cells = async (page, id) =>
  (await page.locator(`#${id}`).evaluate((board) => board.serialize())).replace(/^[#x].*|\n/gm, "");
