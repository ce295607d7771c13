// Builds pkg/, the files of the npm package. Each works without the others, so a cache that holds files of two
// releases cannot leave one without its other half. Only element.js asks for more, and checks what it gets.
import { build } from "esbuild";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { catalogueFile } from "./catalogue/catalogue.mjs";
import { compileEngine } from "./engine.mjs";
import { filesIn, fingerprint } from "./files.mjs";
import { elementManifest } from "./manifest.mjs";
import { root, run, say, TO_STDERR } from "./shell.mjs";

const pkg = join(root, "pkg");

const PROTOCOL = [
  ...["board", "element", "frame", "scene"].map((name) => `src/wasm/${name}.rs`),
  "www/package/internal/host.ts",
];

export const bundling = {
  absWorkingDir: root,
  bundle: true,
  format: "esm",
  target: "es2022",
  minify: true,
  loader: { ".gz": "base64", ".xz": "base64", ".css": "text", ".txt": "text", ".ftl": "text" },
};

/** The esbuild options that join a bundle to an engine. `wasmBytes` is the module that gets hold of its wasm. */
export function around(engine, wasmBytes, worker = "worker") {
  return {
    ...bundling,
    alias: { "#bindings": engine.bindings, "#wasm-bytes": join(root, wasmBytes), "#wasm-packed": engine.packed },
    external: ["*/whole.js"],
    define: {
      RELEASE: JSON.stringify(fingerprint([engine.wasm, ...filesIn(join(root, "www/package"))])),
      PROTOCOL: JSON.stringify(fingerprint(PROTOCOL.map((file) => join(root, file)))),
      IS_EMBED_BUILD: String(engine.name === "embed"),
      WORKER: JSON.stringify(`./${worker}.js`),
    },
  };
}

/** Writes the type declarations of the public entries, and of nothing internal. */
function declareTypes() {
  const types = join(root, "target/types");
  run("tsc", ["--project", "www/package", "--outDir", types], TO_STDERR);
  for (const entry of ["index.d.ts", "element.d.ts", "search.d.ts", "patterns.d.ts"])
    cpSync(join(types, "package", entry), join(pkg, entry));
}

/** The bytes that a plain embed downloads, gzipped. */
export function embedBytes() {
  return ["element.js", "worker.js"].reduce((sum, file) => sum + gzipSync(readFileSync(join(pkg, file))).length, 0);
}

/** Returns the full engine, whose bindings give the types for both. */
export async function buildPackage() {
  const [full, embed] = [await compileEngine("full"), await compileEngine("embed")];
  // Pages and caches know the full engine's files as whole.js and whole-worker.js, so those names stay.
  const workers = { embed: "worker", full: "whole-worker" };
  const inline = (engine) => ({
    ...around(engine, "www/package/internal/wasm-inline.ts", workers[engine.name]),
    outdir: pkg,
    // Node prints the whole line that an uncaught error comes from.
    lineLimit: engine.name === "embed" ? 0 : 1000,
  });
  rmSync(pkg, { recursive: true, force: true });
  mkdirSync(pkg);
  await Promise.all([
    build({
      ...inline(full),
      entryPoints: {
        index: "www/package/index.ts",
        whole: "www/package/internal/whole.ts",
        "whole-worker": "www/package/internal/worker.ts",
        search: "www/package/search.ts",
        "search-worker": "www/package/internal/workers/worker.ts",
      },
    }),
    build({ ...inline(full), entryPoints: { command: "www/command/main.ts" }, platform: "node" }),
    build({
      ...inline(embed),
      entryPoints: { element: "www/package/element.ts", worker: "www/package/internal/worker.ts" },
    }),
    build({
      ...inline(full),
      entryPoints: { lifeboard: "www/package/element.ts" },
      format: "iife",
      inject: ["www/package/internal/script-address.ts"],
    }),
    build({
      ...bundling,
      entryPoints: ["www/package/patterns.ts"],
      alias: { "#catalogue": await catalogueFile() },
      outdir: pkg,
      lineLimit: 1000,
    }),
  ]);
  declareTypes();
  writeFileSync(join(pkg, "custom-elements.json"), JSON.stringify(elementManifest(), null, 2));
  say(`an embed downloads ${(embedBytes() / 1000).toFixed(1)} KB gzipped`);
  return full;
}

/** Packs what is built. The tarball has no scripts, so npm has no `prepare` to warn of as it installs it. */
export function packTarball(destination) {
  const folder = mkdtempSync(join(tmpdir(), "lifeboard-pack-"));
  const manifest = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  for (const key of ["scripts", "devDependencies", "prettier"]) delete manifest[key];
  for (const file of [...manifest.files, "README.md"])
    cpSync(join(root, file), join(folder, file), { recursive: true });
  writeFileSync(join(folder, "package.json"), JSON.stringify(manifest, null, 2));
  run("npm", ["pack", folder, "--silent", "--pack-destination", destination], TO_STDERR);
  rmSync(folder, { recursive: true });
  return join(destination, `${manifest.name}-${manifest.version}.tgz`);
}
