// A smoke test of the page's main features in Firefox. It uses Puppeteer, since Playwright drives only its own build
// of Firefox.
import assert from "node:assert/strict";
import { join } from "node:path";
import puppeteer from "puppeteer-core";
import { root } from "../tools/shell.mjs";
import { serve } from "./support/browser.mjs";

const site = await serve(join(root, "dist"));
const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: process.env.FIREFOX,
  defaultViewport: { width: 1280, height: 800 },
});
const page = await browser.newPage();
const errors = [];
page.on("pageerror", (error) => errors.push(error.message));

const waitForText = (selector, text) =>
  page.waitForFunction(
    (selector, text) => document.querySelector(selector)?.textContent.includes(text),
    {},
    selector,
    text,
  );
const rle = () => page.$eval("#board", (board) => board.serialize());

async function visit(url) {
  await page.goto("about:blank");
  await page.goto(url);
  await page.waitForSelector("body[data-ready]");
}

async function drag([fromX, fromY], [toX, toY]) {
  await page.mouse.move(648 + 16 * fromX, 408 + 16 * fromY);
  await page.mouse.down();
  await page.mouse.move(648 + 16 * toX, 408 + 16 * toY);
  await page.mouse.up();
}

try {
  await visit(site.url);
  await drag([0, 6], [0, 8]);
  await drag([1, 6], [1, 6]);
  await drag([-1, 7], [-1, 7]);
  await waitForText("#population", "5");
  const pixel = await page.$eval("#board", (board) =>
    board.shadowRoot.querySelector("canvas").getContext("2d").getImageData(648, 520, 1, 1).data.join(),
  );
  assert.equal(pixel, "29,36,51,255");

  for (const state of ["Running", "Paused"]) {
    await page.keyboard.press("g");
    await waitForText("#state", state);
  }
  await page.click("[data-opens=go-to]");
  await page.keyboard.type("1104\n");
  await waitForText("#generation", "1,104");
  await page.keyboard.press("ArrowLeft");
  await waitForText("#generation", "1,103");
  await page.click("#explore-toggle");
  await page.click("#take-census");
  await waitForText("#finding", "25 objects");

  const ash = await rle();
  await page.keyboard.press("r");
  await page.click("#notice-action");
  await waitForText("#population", "116");
  await page.click("[data-opens=share]");
  const linkOtherThan = async (old) => {
    await page.waitForFunction((old) => document.querySelector("#link").value !== old, {}, old);
    return page.$eval("#link", ({ value }) => value);
  };
  const fromStart = await linkOtherThan("");
  await page.click("[name=share-from][value=now]");
  const link = await linkOtherThan(fromStart);
  await new Promise((saved) => setTimeout(saved, 1000));
  for (const url of [link, site.url]) {
    await visit(url);
    assert.equal(await rle(), ash);
  }

  // A rule other than Life is compiled to wasm at run time, which this checks in Firefox.
  await page.$eval("#board", (board) =>
    board.load("#r B3/S2-i34q\n2b2o$b2obo$4o$obobo$bo2bo!").then(() => board.step(300)),
  );
  await waitForText("#population", "24");

  await page.goto(`${site.url}examples/index.html`);
  await page.waitForFunction(() => document.querySelector("#background").generation > 3n);
  assert.deepEqual(errors, []);
  console.log(`The smoke test passed in ${await browser.version()}`);
} finally {
  await browser.close();
  site.close();
}
