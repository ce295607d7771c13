// Trunk runs this once it has built the page's wasm. It bundles the page's scripts around that, and
// adds the npm package under embed/, for the examples and for the snippets that Share gives out.
import { build } from "esbuild";
import { cpSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { buildPackage, bundling } from "./package.mjs";
import { root } from "./shell.mjs";

const site = process.env.TRUNK_STAGING_DIR;
const bindings = join(root, "target/bindings/page");

mkdirSync(bindings, { recursive: true });
for (const file of readdirSync(site).filter((file) => /^lifeboard.*\.(js|ts)$/.test(file))) {
  cpSync(join(site, file), join(bindings, file));
  rmSync(join(site, file));
}

await build({
  ...bundling,
  entryPoints: { app: "www/app/main.ts", worker: "www/package/internal/worker.ts" },
  outdir: site,
  splitting: true,
  loader: { ".css": "text" },
  alias: { "#bindings": join(bindings, "lifeboard.js"), "#wasm-bytes": join(root, "www/app/wasm-beside.ts") },
});
await buildPackage();
cpSync(join(root, "pkg"), join(site, "embed"), { recursive: true, filter: (file) => !file.endsWith(".ts") });
