// Redeploying, and working offline: two builds at one address, served as GitHub Pages does.
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { filesOf } from "../../tools/engine.mjs";
import { assembleSite } from "../../tools/site.mjs";
import { root } from "../../tools/shell.mjs";
import { App, expect, GLIDER } from "../support/app.mjs";
import { serve } from "../support/browser.mjs";
import { test as base } from "../support/test.mjs";

const ADDRESS = "https://example.com/life";

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright requires a destructuring pattern here.
  host: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "lifeboard-site-"));
    cpSync(join(root, "dist"), folder, { recursive: true });
    const host = { folder, isCached: () => true };
    const headers = (path) => ({ "cache-control": host.isCached(path) ? "max-age=600" : "no-store" });
    Object.assign(host, await serve(folder, { base: "/life/", headers }));
    host.redeploy = () => {
      for (const name of readdirSync(folder).filter((name) => name.startsWith("release-")))
        rmSync(join(folder, name), { recursive: true });
      return assembleSite(folder, filesOf("full"), { address: ADDRESS, banner: "globalThis.isNew = true;" });
    };
    await use(host);
    host.close();
    rmSync(folder, { recursive: true });
  },
});

/** Whether the page is running the release that `host.redeploy` made. */
const isNew = (page) => page.evaluate(() => globalThis.isNew === true);

async function expectWorking(app) {
  await app.drag([0, 9], [2, 9]);
  await app.keys("ArrowRight");
  await app.expectCells("o$o$o!");
}

async function showGraph(app) {
  await app.menu("Explore");
  await app.page.getByLabel("Population graph").check();
}

for (const lost of ["nothing", "app.js", "chunk", "worker.js", "engine.bin", "release-"]) {
  test(`after a redeploy the page opens from a cache that has lost: ${lost}`, async ({ page, host }) => {
    host.isCached = (path) => !path.includes(lost);
    await new App(page).visit(host.url);
    await page.goto("about:blank");
    await host.redeploy();
    const app = await new App(page).visit(host.url);
    expect(await isNew(page)).toBe(!["nothing", "worker.js"].includes(lost));
    await expectWorking(app);
  });
}

test("a cached page of the first release, which asks for app.js, gives way to today's", async ({ page, host }) => {
  host.pages["/life/"] = `<script type="module" src="app.js"></script>`;
  await page.goto(`${host.url}preview.png`);
  await page.evaluate(() => fetch("./").then((response) => response.text()));
  delete host.pages["/life/"];
  await expectWorking(await new App(page).visit(host.url));
});

test("a site that lacks a file says so, and does not reload for ever", async ({ page, host }) => {
  const release = readdirSync(host.folder).find((name) => name.startsWith("release-"));
  rmSync(join(host.folder, release, "app.js"));
  await page.goto(host.url, { waitUntil: "commit" });
  await expect(page.locator("#trouble")).toContainText("could not be fetched", { useInnerText: true });
});

test("with no service worker, a tab that misses a part offers to reload and keeps its board", async ({
  page,
  host,
}) => {
  const app = await new App(page).visit(host.url);
  await app.open(GLIDER);
  await host.redeploy();
  await showGraph(app);
  await Promise.all([page.waitForEvent("load"), app.button("Reload").click()]);
  await page.locator("body[data-ready]").waitFor();
  await app.menu("Explore");
  await expect(page.locator("#graph canvas")).toBeVisible();
  expect(await isNew(page)).toBe(true);
  await app.expectCells(GLIDER);
});

test("an embed runs with the worker of another release", async ({ page, host }) => {
  const worker = join(host.folder, "embed/worker.js");
  writeFileSync(worker, readFileSync(worker, "utf8").replace(/"[0-9a-f]{10}"/g, '"another"'));
  await page.goto(`${host.url}examples/index.html`);
  await page.getByRole("button", { name: "Next generation" }).click();
  await expect(page.locator("#fate")).toContainText("sees 4");
});

test("a link's preview has a description and a picture at its full address", async ({ page, host }) => {
  await host.redeploy();
  await page.goto(host.url);
  const meta = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
  expect([await meta("description"), await meta("image")]).toEqual([
    expect.stringContaining("Game of Life"),
    `${ADDRESS}/preview.png`,
  ]);
  expect((await page.request.get(`${host.url}preview.png`)).headers()["content-type"]).toBe("image/png");
});

test.describe("with a service worker", { tag: "@full-browser" }, () => {
  test.use({ serviceWorkers: "allow" });

  async function install(page, host) {
    host.isCached = () => false;
    const app = await new App(page).visit(host.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    return app;
  }

  test("after one visit the page opens with no network, with its patterns, Help and graph", async ({ page, host }) => {
    await install(page, host);
    host.close();
    await page.goto("about:blank");
    const app = await new App(page).visit(`${host.url}?from=somewhere`);
    await app.menu("Help");
    await expect(page.locator("#life-rules")).toBeVisible();
    await app.keys("Escape");
    await app.menu("Patterns");
    await page.locator("#library .entry", { hasText: "Glider" }).first().click();
    await showGraph(app);
    await expect(page.locator("#graph canvas")).toBeVisible();
    expect(page.workers().length).toBe(1);
  });

  test.describe(() => {
    test.use({ locale: "fr" });

    test("after one visit the page is in its language with no network", async ({ page, host }) => {
      await install(page, host);
      host.close();
      await page.goto("about:blank");
      await new App(page).visit(host.url);
      await expect(page.locator("html")).toHaveAttribute("lang", "fr");
      await expect(page.locator("#state")).not.toHaveText("Paused");
    });
  });

  test("a new release takes over at the next visit, and an open tab keeps its own", async ({ page, context, host }) => {
    const old = await install(page, host);
    await host.redeploy();
    const fresh = await new App(await context.newPage()).visit(host.url);
    await fresh.page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      while (!registration.waiting) await new Promise((resolve) => setTimeout(resolve, 50));
    });
    await showGraph(old);
    await expect(page.locator("#graph canvas")).toBeVisible();
    expect([await isNew(page), await isNew(fresh.page)]).toEqual([false, true]);

    await Promise.all([page.close(), fresh.page.close()]);
    host.close();
    await expect(async () => {
      const offline = await new App(await context.newPage()).visit(host.url);
      const isTakenOver = await isNew(offline.page);
      await offline.page.close();
      expect(isTakenOver).toBe(true);
    }).toPass();
  });

  test("the browser finds it installable, and it opens a file that the system hands it", async ({ page, host }) => {
    await page.addInitScript((text) => {
      const files = [{ getFile: async () => new File([text], "glider.rle") }];
      Object.defineProperty(window, "launchQueue", { value: { setConsumer: (consume) => consume({ files }) } });
    }, GLIDER);
    await (await install(page, host)).expectCells(GLIDER);
    const session = await page.context().newCDPSession(page);
    expect((await session.send("Page.getAppManifest")).errors).toEqual([]);
    const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  });
});
