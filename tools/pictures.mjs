// Draws the icons, the preview for links and the README's picture, which are committed. Run it after `npm run build`.
import { chromium } from "@playwright/test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { App, GUN } from "../tests/support/app.mjs";
import { launchOptions, serve } from "../tests/support/browser.mjs";
import { root } from "./shell.mjs";

const icon = readFileSync(join(root, "www/static/icons/icon.svg"), "utf8");
const browser = await chromium.launch(launchOptions);

async function draw(file, [width, height], html, prepare) {
  const page = await browser.newPage({ viewport: { width, height } });
  await page.setContent(`<body style="margin: 0; overflow: hidden">${html}`);
  await prepare?.(page);
  await page.screenshot({ path: join(root, "www/static", file), omitBackground: true });
}

for (const side of [192, 512]) await draw(`icons/icon-${side}.png`, [side, side], icon);
// A launcher may crop a maskable icon to a circle four fifths of its width, so this one is padded.
await draw("icons/maskable-512.png", [512, 512], `<div style="padding: 72px; background: #2b59e0">${icon}</div>`);
await draw(
  "preview.png",
  [1200, 630],
  `<life-board theme="dark" style="position: fixed; inset: -20px -60px -40px 260px">${GUN}</life-board>
   <div style="position: fixed; inset: 0; display: grid; align-content: end; padding: 64px; color: #e6eaf2;
     background: linear-gradient(90deg, #0e1117 28%, #0e111700 42%); font: 34px Inter, system-ui, sans-serif">
     <div style="width: 96px">${icon}</div><b style="font-size: 92px; letter-spacing: -2px">Lifeboard</b>
     Conway's Game of Life, in your browser</div>`,
  async (page) => {
    await page.addScriptTag({ path: join(root, "pkg/lifeboard.js") });
    await page.locator("life-board").evaluate(async (board) => {
      await board.step(150);
      await board.load(await board.serialize());
    });
  },
);

const site = await serve(join(root, "dist"));
const app = await new App(await browser.newPage({ viewport: { width: 1280, height: 680 } })).visit(site.url);
await app.button("Your name").click();
await app.page.locator("#write-text").fill("Life");
await app.button("Have gliders write it").click();
await app.page.waitForFunction("document.querySelector('#board').generation >= 375n");
await app.page.screenshot({ path: join(root, "docs/page.png") });
site.close();
await browser.close();
