// The tarball, installed in a fresh folder and used with no configuration.
import { expect, test } from "@playwright/test";
import { execFileSync, spawn } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { stripVTControlCharacters } from "node:util";
import { packTarball } from "../../tools/package.mjs";
import { root } from "../../tools/shell.mjs";
import { serve } from "../support/browser.mjs";

const TAG = "<life-board autoplay controls>bo$2bo$3o!</life-board>";
const TAG_FOR_FULL_ENGINE = TAG.replace("autoplay", `autoplay rule="LifeSuper"`);
const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

let folder;
let tarball;
const cleanups = [];

const run = (command, ...args) =>
  execFileSync(command, args, { cwd: folder, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
const readmeExample = (kind) =>
  readFileSync(join(root, "README.md"), "utf8").split(`\`\`\`${kind}\n`)[1].split("```")[0];
const tool = (name) => join(root, "node_modules/.bin", name);

async function host(path, options) {
  const server = await serve(join(folder, path), options);
  cleanups.push(server.close);
  return server.url;
}

function devServer(vite) {
  const child = spawn(process.execPath, [`node_modules/${vite}/bin/vite.js`, "--host", "127.0.0.1", "--force"], {
    cwd: folder,
  });
  cleanups.push(() => child.kill());
  return new Promise((resolve, reject) => {
    child.on("exit", reject);
    child.stdout.on("data", (text) => {
      const url = /http:\S+/.exec(stripVTControlCharacters(String(text)));
      if (url) resolve(url[0]);
    });
  });
}

async function expectGlider(page, url, workers) {
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  await page.goto(url);
  const board = page.locator("life-board");
  const picture = () => board.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  await expect.poll(() => board.evaluate((board) => board.population), { timeout: 30_000 }).toBe(5n);
  const first = await picture();
  await expect.poll(() => board.evaluate((board) => Number(board.generation))).toBeGreaterThan(4);
  await expect.poll(picture).not.toBe(first);
  expect(await board.evaluate((board) => getComputedStyle(board).display)).toBe("block");
  if (workers !== undefined) await expect.poll(() => page.workers().length).toBe(workers);
  expect(errors).toEqual([]);
}

async function expectFullEngine(page) {
  const load = (board) => board.load("x = 3, y = 1, rule = WireWorld\n3C!").then(() => board.population);
  expect(await page.locator("life-board").evaluate(load)).toBe(3n);
}

// These tests run in order in one worker, since they share an installation.
test.describe.configure({ mode: "default" });

test.beforeAll(() => {
  test.setTimeout(300_000);
  folder = mkdtempSync(join(tmpdir(), "lifeboard-install-"));
  cpSync(join(root, "tests/embed/project"), folder, { recursive: true });
  tarball = packTarball(folder);
  run("npm", "install", tarball, "--no-audit", "--no-fund", "--silent");
  writeFileSync(join(folder, "main.js"), readmeExample("js"));
  writeFileSync(join(folder, "plain.html"), readmeExample("html"));
});
test.afterEach(() => cleanups.splice(0).forEach((cleanup) => cleanup()));
test.afterAll(() => rm(folder, { recursive: true, force: true }));

test("in Node, Universe runs and importing the element does no harm", () => {
  const script = `import "lifeboard/element"; import { init, Universe } from "lifeboard";
    await init(); const glider = Universe.parse("bo$2bo$3o!"); glider.step(4); console.log(String(glider.bounds().x));`;
  expect(run(process.execPath, "--input-type=module", "--eval", script)).toBe("1\n");
});

test("publint and attw pass, and the types serve the DOM and JSX", () => {
  expect(run(tool("publint"), "run", tarball, "--strict")).toContain("All good");
  expect(run(tool("attw"), tarball, "--profile", "esm-only")).toContain("lifeboard/element");
  expect(run(tool("tsc"))).toBe("");
});

test("the README's plain page, opened as a file and from a server", async ({ page }) => {
  await expectGlider(page, pathToFileURL(join(folder, "plain.html")).href);
  await expectGlider(page, `${await host(".")}plain.html`, 1);
});

test("a plain page, with the package on another origin", async ({ page }) => {
  const cdn = await host("node_modules/lifeboard", { headers: { "access-control-allow-origin": "*" } });
  await expectGlider(
    page,
    await host(".", { pages: { "/": `<script type="module" src="${cdn}pkg/element.js"></script>${TAG}` } }),
    1,
  );
});

test("a strict policy, with the package on the same origin", async ({ page }) => {
  const pages = { "/": `<script type="module" src="node_modules/lifeboard/pkg/element.js"></script>${TAG}` };
  await expectGlider(page, await host(".", { pages, headers: { "content-security-policy": POLICY } }), 1);
});

test("a strict policy that names another origin, where no worker can start", async ({ page }) => {
  const cdn = await host("node_modules/lifeboard", { headers: { "access-control-allow-origin": "*" } });
  const pages = { "/": `<script type="module" src="${cdn}pkg/element.js"></script>${TAG}` };
  await expectGlider(page, await host(".", { pages, headers: { "content-security-policy": `${POLICY} ${cdn}` } }), 0);
});

test("a policy that forbids wasm gives a readable error", async ({ page }) => {
  const pages = { "/": `<script type="module" src="node_modules/lifeboard/pkg/element.js"></script>${TAG}` };
  await page.goto(await host(".", { pages, headers: { "content-security-policy": "default-src 'self'" } }));
  await expect(page.getByRole("alert")).toContainText("'wasm-unsafe-eval'");
  expect(await page.locator("life-board").evaluate((board) => board.ready.catch((error) => error.message))).toContain(
    "WebAssembly",
  );
});

for (const vite of ["vite", "vite6"]) {
  test(`${vite}: the dev server, whose pre-bundling moves the module`, async ({ page }) => {
    await expectGlider(page, await devServer(vite));
    await expectFullEngine(page);
  });

  test(`${vite}: a build`, async ({ page }) => {
    run(process.execPath, `node_modules/${vite}/bin/vite.js`, "build", "--logLevel", "error");
    await expectGlider(page, await host("dist"), 1);
    await expectFullEngine(page);
  });
}

test("React under StrictMode", async ({ page }) => {
  await expectGlider(page, `${await devServer("vite")}react.html`);
});

test("React, Vue and Svelte set properties and hear events", async ({ page }) => {
  const script = `fs.writeFileSync("figure.js", require("svelte/compiler").compile(fs.readFileSync("figure.svelte", "utf8"), {}).js.code)`;
  run(process.execPath, "--input-type=commonjs", "--eval", script);
  await page.goto(`${await devServer("vite")}frameworks.html`);
  for (const figure of ["#react", "#vue", "#svelte"].map((id) => page.locator(id))) {
    await expect(figure.getByRole("listitem")).toHaveText("none", { timeout: 30_000 });
    await figure.locator("canvas.readonly").click();
    await expect(figure.getByRole("listitem")).toHaveText("state 1");
  }
  await expect(page.locator("output")).toHaveText("true");
});

test("the manifest has every attribute and event", async ({ page }) => {
  const manifest = JSON.parse(readFileSync(join(folder, "node_modules/lifeboard/pkg/custom-elements.json"), "utf8"));
  const { attributes, events } = manifest.modules[0].declarations.find(({ tagName }) => tagName === "life-board");
  await page.goto(pathToFileURL(join(folder, "plain.html")).href);
  const observed = await page.evaluate(() => customElements.get("life-board").observedAttributes);
  expect(attributes.map(({ name }) => name).sort()).toEqual(observed.sort());
  expect(events.map(({ name }) => name).sort()).toEqual(["change", "error", "life-cell", "life-change"]);
});

test("a rule that needs the full engine, under a strict policy and from another origin", async ({ page }) => {
  const cdn = await host("node_modules/lifeboard", { headers: { "access-control-allow-origin": "*" } });
  const pages = { "/": `<script type="module" src="${cdn}pkg/element.js"></script>${TAG_FOR_FULL_ENGINE}` };
  await expectGlider(page, await host(".", { pages, headers: { "content-security-policy": `${POLICY} ${cdn}` } }), 0);
  await expectGlider(page, await host(".", { pages }), 1);
});

test("webpack 5", async ({ page }) => {
  const script = `require("webpack")({ entry: "./main.js", mode: "production" }, (error, stats) => console.log(error ?? stats.toJson().errors))`;
  expect(run(process.execPath, "--input-type=commonjs", "--eval", script)).toBe("[]\n");
  await expectGlider(page, await host("dist", { pages: { "/": `<script defer src="main.js"></script>` } }), 1);
  await expectFullEngine(page);
});
