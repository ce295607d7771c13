// Measures the built page in Chromium: the cost of a frame, memory, how quickly a busy engine answers input
// (`hearing`), and how costs grow with the size of a pattern.
//
//   node bench/page.mjs [frames] [hearing] [growth] [limits] [rewinding] [explosion] [video] [trails] [backdrop]
//                       [visit] [phone] [building] [boards] [embed] [endurance]
import { chromium } from "@playwright/test";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { App, GUN, PHONE } from "../tests/support/app.mjs";
import { launchOptions, serve, watchMemory } from "../tests/support/browser.mjs";
import { golly } from "../tools/setup.mjs";
import { root } from "../tools/shell.mjs";
import { median } from "./median.mjs";
import { soup } from "./workloads.mjs";

const MB = 2 ** 20;
const site = await serve(join(root, "dist"));
const browser = await chromium.launch(launchOptions);

async function openApp() {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  const app = await new App(page).visit(site.url);
  app.memory = await watchMemory(page);
  app.runAtMaxSpeed = () => app.keys(...Array(40).fill("ArrowUp"), "Space");
  return app;
}

/** Serves a folder as GitHub Pages does, with its text gzipped and cached. */
async function serveGzipped(folder) {
  const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };
  const server = createServer(({ url }, response) => {
    const file = join(folder, url === "/" ? "index.html" : url);
    if (!existsSync(file)) return response.writeHead(404).end();
    const type = TYPES[extname(file)];
    if (!type) return response.end(readFileSync(file));
    const headers = { "content-type": type, "content-encoding": "gzip", "cache-control": "max-age=600" };
    response.writeHead(200, headers).end(gzipSync(readFileSync(file)));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  return { url: `http://127.0.0.1:${server.address().port}/`, close: () => server.close().closeAllConnections() };
}

/** A page of 1920x1080 pixels that is filled by one board, which has had time to warm up. */
async function openEmbed(attributes) {
  site.pages["/embed.html"] = `<script type="module" src="embed/element.js"></script>
    <life-board ${attributes} style="position: fixed; inset: 0"></life-board>`;
  const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
  await page.goto(`${site.url}embed.html`);
  await page.waitForTimeout(1500);
  return page;
}

/** The median, 99th percentile and longest round trip to the worker, in milliseconds, during a long `board.step`. */
async function responseTimes(app, generations) {
  return app.board.evaluate(async (board, generations) => {
    const [sentAt, waits, { postMessage }] = [new Map(), [], Worker.prototype];
    Worker.prototype.postMessage = function (message, ...rest) {
      if (message.path?.[0] === "call") sentAt.set(message.id, performance.now());
      this.onmessage ??= ({ data }) => sentAt.has(data.id) && waits.push(performance.now() - sentAt.get(data.id));
      postMessage.call(this, message, ...rest);
    };
    const clicker = setInterval(() => document.querySelector("[data-command=fit]").click(), 25);
    await board.step(generations);
    clearInterval(clicker);
    waits.sort((a, b) => a - b);
    return [0.5, 0.99, 1].map((share) => waits[Math.floor(share * (waits.length - 1))].toFixed(0));
  }, generations);
}

/** Returns a function that gives the seconds for which a page's thread has been busy. */
async function watchThread(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  return async () =>
    (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
}

/** The frames that a running board draws in a second, over three seconds. */
function frameRate(board) {
  return board.evaluate(async (board) => {
    let frames = 0;
    board.addEventListener("change", () => frames++);
    await new Promise((resolve) => setTimeout(resolve, 3000));
    return frames / 3;
  });
}

const measures = {
  async frames() {
    const app = await openApp();
    await app.open(soup(4096, "B3/S23"));
    await app.page.waitForTimeout(4000); // Lets the autosave finish.
    const busy = await watchThread(app.page);
    await app.board.evaluate((board) =>
      board.addEventListener("change", () => (window.drawn = (window.drawn ?? 0) + 1)),
    );
    await app.runAtMaxSpeed();
    const [before, drawn] = [await busy(), await app.page.evaluate(() => window.drawn ?? 0)];
    await app.page.waitForTimeout(2000);
    const [seconds, frames] = [(await busy()) - before, (await app.page.evaluate(() => window.drawn)) - drawn];
    console.log(
      `4096x4096 soup: ${((1000 * seconds) / frames).toFixed(2)} ms of the page's thread for each of ${frames} frames, at ${await app.speed.textContent()}`,
    );
    await app.page.close();
  },

  async hearing() {
    for (const [file, generations] of [
      ["Life/Miscellaneous/twinprimes.rle", 2 ** 20],
      ["Life/Miscellaneous/twinprimes.rle", 2 ** 22],
    ]) {
      const app = await openApp();
      await app.open(readFileSync(join(golly(), file)));
      const [median, most, longest] = await responseTimes(app, generations);
      const memory = ((await app.memory()) / MB).toFixed(0);
      console.log(
        `${file} to ${generations}: heard in ${median} ms, 99% in ${most} ms, longest ${longest} ms; ${memory} MB`,
      );
      await app.page.close();
    }
  },

  async growth() {
    for (const side of [1000, 3162]) {
      const app = await openApp();
      const times = await app.board.evaluate(
        async (board, text) => {
          const time = async (work) =>
            ((start) => work().then(() => (performance.now() - start).toFixed(0)))(performance.now());
          const key = (key, ctrlKey) => document.dispatchEvent(new KeyboardEvent("keydown", { key, ctrlKey }));
          const best = {};
          for (let run = 0; run < 4; run++) {
            const [load, step] = [await time(() => board.load(text)), await time(() => board.step(100))];
            key("Enter", true);
            const frame = await time(() => board.step(0));
            const edit = await time(() => (key("Enter"), board.step(0)));
            const undo = await time(() => (key("z", true), board.step(0)));
            const save = await time(() => board.serialize("macrocell"));
            for (const [name, ms] of Object.entries({ load, step, frame, edit, undo, save }))
              best[name] = Math.min(best[name] ?? Infinity, ms);
          }
          return best;
        },
        soup(side, "B3/S23"),
      );
      console.log(`${side}x${side} soup, in ms: ${JSON.stringify(times)}`);
      await app.page.close();
    }
  },

  async limits() {
    const app = await openApp();
    await app.open("o999999$999999bo!");
    const attempts = {
      "a random fill of a million cells square": () => app.keys("Control+a", "f"),
    };
    for (const [name, attempt] of Object.entries(attempts)) {
      const start = performance.now();
      await attempt();
      await app.notice.waitFor();
      const [seconds, message] = [(performance.now() - start) / 1000, await app.notice.locator("p").textContent()];
      console.log(`${name}: "${message}" in ${seconds.toFixed(1)} s, ${((await app.memory()) / MB).toFixed(0)} MB`);
      await app.button("Dismiss").click();
    }
    await app.page.close();
  },

  async rewinding() {
    for (const [name, pattern] of [
      ["a gun", GUN],
      ["a 1024x1024 soup", soup(1024, "B3/S23")],
      ["a torus", soup(256, "B2/S:T256,256")],
    ]) {
      const app = await openApp();
      await app.open(pattern);
      await app.board.evaluate((board) => board.step(1e6));
      const times = await app.board.evaluate(async (board) => {
        const times = [];
        for (let press = 0; press < 100; press++) {
          const start = performance.now();
          document.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft" }));
          await board.step(0);
          times.push(performance.now() - start);
        }
        return [times[0], Math.max(...times), board.generation].map((value) => Number(value).toFixed(0));
      });
      console.log(
        `${name}, back from a million: first press ${times[0]} ms, slowest of 100 ${times[1]} ms, ending at ${times[2]}`,
      );
      await app.page.close();
    }
  },

  async explosion() {
    const [app, start] = [await openApp(), performance.now()];
    await app.open("#r B1/S\n2obo$b3o!");
    await app.runAtMaxSpeed();
    await app.notice.waitFor({ timeout: 300_000 });
    const seconds = ((performance.now() - start) / 1000).toFixed(0);
    const saved = await app.board.evaluate(async (board) => (await board.serialize()).length);
    console.log(
      `B1/S after ${seconds} s: "${await app.notice.locator("p").textContent()}" Its RLE is ${(saved / MB).toFixed(0)} MB.`,
    );
    await app.page.close();
  },

  async video() {
    for (const starter of ["Glider gun", "Random soup"]) {
      const app = await openApp();
      await app.page.setViewportSize({ width: 1280, height: 720 });
      await app.button(starter).click();
      await app.menu("Share");
      const dialog = await app.prepareFilm("Video", "10 s");
      await app.button("Make it").click();
      const start = performance.now();
      await app.button("Download", dialog).waitFor({ timeout: 120_000 });
      const seconds = ((performance.now() - start) / 1000).toFixed(1);
      console.log(`${starter}, 10 s at 720p: ${seconds} s; ${await dialog.locator("#film-facts").textContent()}`);
      await app.page.close();
    }
  },

  async trails() {
    const rates = [];
    for (const trails of ["", "trails"]) {
      const page = await openEmbed(`random="0.35" rule="B3/S23:T480,270" speed="60" theme="aurora" autoplay ${trails}`);
      rates.push(await frameRate(page.locator("life-board")));
      await page.close();
    }
    console.log(`A soup that fills 1080p: ${rates.map(Math.round).join(" frames a second, and with trails ")}`);
  },

  async backdrop() {
    const page = await openEmbed("backdrop");
    const busy = await watchThread(page);
    const before = await busy();
    await page.waitForTimeout(8000);
    console.log(`A backdrop at 1080p: ${((100 * ((await busy()) - before)) / 8).toFixed(1)}% of the page's thread`);
    await page.close();
  },

  /** A first visit over 1.6 Mbit/s with 150 ms of latency, to a host that gzips text. */
  async visit() {
    const host = await serveGzipped(join(root, "dist"));
    const link = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 100_000 };
    const visits = [];
    while (visits.length < 5) {
      const page = await browser.newPage({ serviceWorkers: "block" });
      await (await page.context().newCDPSession(page)).send("Network.emulateNetworkConditions", link);
      await page.addInitScript(() => {
        new MutationObserver(() => (window.readyAt ??= performance.now())).observe(document, {
          subtree: true,
          attributeFilter: ["data-ready"],
        });
      });
      await new App(page).visit(host.url);
      visits.push(
        await page.evaluate(() => [
          performance.getEntriesByName("first-contentful-paint")[0].startTime,
          window.readyAt,
        ]),
      );
      await page.close();
    }
    const [greeting, engine] = [0, 1].map((at) => (median(visits.map((times) => times[at])) / 1000).toFixed(2));
    console.log(`A first visit: the greeting in ${greeting} s, the engine in ${engine} s`);
    host.close();
  },

  /** A phone's screen, with the page's thread slowed four times. The browser cannot slow the engine's worker. */
  async phone() {
    const page = await browser.newPage({ ...PHONE, deviceScaleFactor: 3 });
    const app = await new App(page).visit(site.url);
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await app.board.evaluate((board) => {
      window.delays = [];
      addEventListener("pointerup", ({ timeStamp }) => {
        board.addEventListener("change", () => window.delays.push(performance.now() - timeStamp), { once: true });
      });
    });
    for (let x = -8; x <= 8; x += 2) await app.touch([[x, -9]]).then(() => page.waitForTimeout(600));
    const delay = median(await page.evaluate(() => window.delays));
    await app.keys("r");
    await app.button("Dismiss").click();
    await app.button("Random soup").click();
    await app.keys("ArrowUp", "ArrowUp");
    await page.waitForTimeout(1000);
    const rate = await frameRate(app.board);
    console.log(
      `A slow phone: a tap's cell in ${delay.toFixed(0)} ms; a soup with trails at ${rate.toFixed(0)} frames a second`,
    );
    await page.close();
  },

  async building() {
    for (const age of [0, 3000, 20_000]) {
      const app = await openApp();
      await app.open(GUN);
      await app.board.evaluate((board, age) => board.step(age), age);
      await app.page.mouse.move(...(await app.point(14, 14)));
      const times = await app.page.evaluate(async () => {
        const until = async (selector) => {
          const start = performance.now();
          while (!document.querySelector(selector)) await new Promise((resolve) => setTimeout(resolve));
          return Math.round(performance.now() - start);
        };
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", "2o$obo$2bo$2b2o!");
        document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
        const first = await until("#outlook[aria-busy=false]:not([hidden])");
        const later = [];
        for (const key of ["ArrowRight", "ArrowRight", "ArrowUp", "ArrowUp", "ArrowLeft"]) {
          const start = performance.now();
          document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, composed: true }));
          await document.querySelector("#board").serialize();
          for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
          await until("#outlook[aria-busy=false]");
          later.push(Math.round(performance.now() - start));
        }
        Object.assign(document.querySelector("#goal"), { value: "eats" }).dispatchEvent(new Event("change"));
        return [first, Math.max(...later), await until("#finds:not([hidden]), #notice:not([hidden])")];
      });
      const [first, later, position] = times;
      console.log(
        `An eater beside a gun of age ${age}: outlook ${first} ms, then ${later} ms; a position ${position} ms`,
      );
      await app.page.close();
    }
  },

  async boards() {
    const [board] = JSON.parse(readFileSync(join(root, "tests/fixtures/boards-v2.json"), "utf8")).boards;
    for (const count of [100, 1000]) {
      const boards = Array.from({ length: count }, (_, at) => ({ ...board, stamp: `s${at}`, number: at + 1 }));
      const [app, file] = [await openApp(), JSON.stringify({ format: "lifeboard-boards", version: 2, boards })];
      const time = async (work, start = performance.now()) => (await work(), Math.round(performance.now() - start));
      const opening = await time(() => app.open(file).then(() => app.notice.waitFor()));
      await app.yours();
      await app.page.waitForTimeout(1000);
      const downloading = await time(() =>
        app.download(() => app.page.locator("#download-all").dispatchEvent("click")),
      );
      console.log(`${count} boards: opened in ${opening} ms, downloaded in ${downloading} ms`);
      await app.page.close();
    }
  },

  /** The time that an embed's engine takes, as a multiple of the full engine's. */
  async embed() {
    const file = (name) => readFileSync(join(golly(), name), "utf8").replace(/^#.*\n/gm, "");
    for (const [name, text, generations] of [
      ["soup, torus", soup(1024, "B3/S23:T1024,1024"), 4096],
      ["soup, plane", soup(1024, "B3/S23"), 4096],
      ["lidka-predecessor.rle", file("Life/Methuselahs/lidka-predecessor.rle"), 32768],
      ["Turing-Machine-3-state.rle", file("Life/Signal-Circuitry/Turing-Machine-3-state.rle"), 2 ** 24],
      ["twinprimes.rle", file("Life/Miscellaneous/twinprimes.rle"), 2 ** 18],
    ]) {
      const best = { "element.js": Infinity, "lifeboard.js": Infinity };
      for (const script of [0, 1, 2].flatMap(() => Object.keys(best))) {
        // Either script runs its engine in a worker.
        site.pages["/embed.html"] =
          `<script ${script === "element.js" ? "type=module" : ""} src="embed/${script}"></script><life-board></life-board>`;
        const page = await browser.newPage();
        await page.goto(`${site.url}embed.html`);
        const time = async (board, [text, generations]) => {
          await board.load(text);
          const start = performance.now();
          await board.step(generations);
          return performance.now() - start;
        };
        for (let run = 0; run < 2; run++)
          best[script] = Math.min(best[script], await page.locator("life-board").evaluate(time, [text, generations]));
        await page.close();
      }
      console.log(`${name}: an embed takes ${(best["element.js"] / best["lifeboard.js"]).toFixed(2)} times as long`);
    }
  },

  async endurance() {
    const app = await openApp();
    await app.setRule("B3/S23:T1024,1024");
    await app.button("Random fill").click();
    await app.runAtMaxSpeed();
    for (let minute = 1; minute <= 10; minute++) {
      for (const end = Date.now() + 60_000; Date.now() < end; await app.page.waitForTimeout(150)) {
        const cell = () => [Math.round(Math.random() * 30 - 15), Math.round(Math.random() * 30 - 15)];
        await app.drag(cell(), cell());
      }
      const heap = await app.page.evaluate(() => performance.memory.usedJSHeapSize);
      console.log(
        `minute ${minute}: wasm ${((await app.memory()) / MB).toFixed(0)} MB, page ${(heap / MB).toFixed(0)} MB, generation ${await app.generation.textContent()}`,
      );
    }
  },
};

const wanted = process.argv.slice(2);
for (const name of wanted.length > 0 ? wanted : Object.keys(measures).filter((name) => name !== "endurance"))
  await measures[name]();
await browser.close();
site.close();
