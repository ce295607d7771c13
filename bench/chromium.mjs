// Times workloads in Chromium, each in a new page.
import { chromium } from "@playwright/test";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { serve } from "../tests/support/browser.mjs";
import { browser as findBrowser } from "../tools/setup.mjs";
import { root } from "../tools/shell.mjs";

export async function open(megabytes) {
  findBrowser();
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  const pkg = await serve(join(root, "pkg"), { headers: { "access-control-allow-origin": "*" } });

  async function run({ file, generations, ruleFile }) {
    // The file is served as /pattern, since the browser would unpack a .gz file before the timing starts.
    const pages = { "/": "", "/pattern": readFileSync(file) };
    const [page, files] = [await browser.newPage(), await serve(dirname(file), { pages })];
    await page.goto(files.url);
    const result = page.evaluate(
      async ([entry, generations, megabytes, rule]) => {
        const { defineRule, init, Universe } = await import(entry);
        const [bytes] = await Promise.all([fetch("pattern").then((response) => response.bytes()), init()]);
        const start = performance.now();
        if (rule) defineRule(rule);
        const universe = Universe.parse(bytes);
        universe.memoryLimit = megabytes * 2 ** 20;
        universe.step(generations);
        return { population: String(universe.population), seconds: (performance.now() - start) / 1000 };
      },
      [`${pkg.url}index.js`, generations, megabytes, ruleFile && readFileSync(ruleFile, "utf8")],
    );
    return result.finally(() => page.close().then(files.close));
  }

  return { run, version: browser.version(), close: () => browser.close().then(pkg.close) };
}
