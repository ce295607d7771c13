// Puts the site together around the index.html that Trunk has written.
//
//   release-<hash>/   the page's scripts, wasm, catalogue and translations. Any change makes a new folder, so no cache can mix two
//   embed/            the npm package, at the addresses that Share's snippets use
//   offline.js        the service worker, with the list of what it keeps
import { build, transformSync } from "esbuild";
import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { catalogueFile } from "./catalogue/catalogue.mjs";
import { packedWithXz } from "./engine.mjs";
import { filesIn, fingerprint } from "./files.mjs";
import { around, bundling } from "./package.mjs";
import { root } from "./shell.mjs";

const MESSAGES = join(root, "www/app/messages");
/** The languages besides English, which is part of the page's script. */
const TRANSLATIONS = readdirSync(MESSAGES).flatMap((file) => /^(?!en\.).*(?=\.ftl$)/.exec(file) ?? []);

async function bundlePage(site, engine, { isServing, banner }) {
  const [folder, options] = [join(site, "release"), around(engine, "www/app/wasm-beside.ts")];
  await build({
    ...options,
    entryPoints: {
      app: "www/app/main.ts",
      worker: "www/package/internal/worker.ts",
      "search-worker": "www/package/internal/workers/worker.ts",
    },
    outdir: folder,
    splitting: true,
    define: { ...options.define, WORKS_OFFLINE: String(!isServing), TRANSLATIONS: JSON.stringify(TRANSLATIONS) },
    banner: { js: banner },
  });
  cpSync(packedWithXz(engine), join(folder, "engine.bin"));
  for (const language of TRANSLATIONS) cpSync(join(MESSAGES, `${language}.ftl`), join(folder, `${language}.ftl`));
  cpSync(await catalogueFile(), join(folder, "catalogue.json"));
  const name = `release-${fingerprint(filesIn(folder))}`;
  renameSync(folder, join(site, name));
  return name;
}

function bundleServiceWorker(site, release) {
  const entry = (file, revision) => ({ url: relative(site, file).replaceAll("\\", "/"), revision });
  const fixed = ["index.html", "manifest.webmanifest", "embed/lifeboard.js"].map((name) => join(site, name));
  const kept = [
    ...filesIn(join(site, release)).map((file) => entry(file, null)),
    ...[...fixed, ...filesIn(join(site, "icons"))].map((file) => entry(file, fingerprint([file]))),
  ];
  return build({
    ...bundling,
    entryPoints: { offline: "www/offline/service-worker.ts" },
    outdir: site,
    format: "iife",
    define: { KEPT: JSON.stringify(kept) },
  });
}

function expandCustomMedia(html) {
  for (const [rule, name, query] of html.matchAll(/@custom-media (--\S+) ([^;]+);/g))
    html = html.replace(rule, "").replaceAll(`(${name})`, `(${query})`);
  return html;
}

function minifyStyles(html) {
  return html.replace(
    /(?<=<style>).*?(?=<\/style>)/gs,
    (css) => transformSync(css, { loader: "css", minify: true }).code,
  );
}

/**
 * `address` is where the site will be, which a link's preview needs in full. While `isServing`, nothing is kept
 * for use offline. `banner` goes at the top of every script.
 */
export async function assembleSite(site, engine, { address = "", isServing = false, banner = "" } = {}) {
  // The page uses the package's build of the same wasm, which has been through wasm-opt.
  for (const file of readdirSync(site).filter((file) => file.startsWith("lifeboard"))) rmSync(join(site, file));
  cpSync(join(root, "www/static"), site, { recursive: true });
  cpSync(join(root, "pkg"), join(site, "embed"), {
    recursive: true,
    filter: (file) => !/(\.ts|command\.js)$/.test(file),
  });

  const release = await bundlePage(site, engine, { isServing, banner });
  const html = minifyStyles(expandCustomMedia(readFileSync(join(site, "index.html"), "utf8")))
    .replace(/(?<=")release[^/"]*(?=\/(app\.js|engine\.bin)")/g, release)
    .replace(/(?<=")preview\.png(?=")/, (file) => (address ? `${address.replace(/\/$/, "")}/${file}` : file));
  writeFileSync(join(site, "index.html"), html);
  if (!isServing) await bundleServiceWorker(site, release);
}
