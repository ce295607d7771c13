// Set-up, against a mirror of releases in a temporary folder.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { root, which } from "../../tools/shell.mjs";

const [, version] = /wasm-bindgen = "=(.+)"/.exec(readFileSync(join(root, "Cargo.toml"), "utf8"));
const skip = process.platform !== "linux" || process.arch !== "x64";

/** Runs the set-up of wasm-bindgen, with a fake `cargo` that prints a line and fails. */
function setUpWasmBindgen(t, hasRelease) {
  const folder = mkdtempSync(join(tmpdir(), "lifeboard-setup-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const script = (path, line) => writeFileSync(join(folder, path), `#!/bin/sh\n${line}\n`, { mode: 0o755 });
  const [name, release] = [
    `wasm-bindgen-${version}-x86_64-unknown-linux-musl`,
    `wasm-bindgen/wasm-bindgen/releases/download/${version}`,
  ];
  for (const path of ["bin", name, release]) mkdirSync(join(folder, path), { recursive: true });
  for (const tool of ["curl", "tar", "gzip"]) symlinkSync(which(tool), join(folder, "bin", tool));
  script("bin/cargo", "echo cargo was called; exit 1");
  script(`${name}/wasm-bindgen`, `echo wasm-bindgen ${version}`);
  if (hasRelease) execFileSync("tar", ["-czf", `${release}/${name}.tar.gz`, name], { cwd: folder });
  const env = {
    PATH: join(folder, "bin"),
    LIFEBOARD_CACHE: join(folder, "cache"),
    LIFEBOARD_RELEASES: pathToFileURL(folder).href,
  };
  const code = `import { wasmBindgen } from "./tools/setup.mjs"; wasmBindgen();`;
  return spawnSync(process.execPath, ["--input-type=module", "--eval", code], { cwd: root, env, encoding: "utf8" });
}

test("a released binary is taken, and nothing is compiled", { skip }, (t) => {
  const { status, stderr } = setUpWasmBindgen(t, true);
  assert.deepEqual([status, stderr.includes("cargo was called")], [0, false]);
});

test("without one the tool is compiled, and a failure there ends set-up with its cause", { skip }, (t) => {
  const { status, stderr } = setUpWasmBindgen(t, false);
  assert.equal(status, 1);
  assert.match(stderr, /about \d+ minutes.*cargo was called.*could not install wasm-bindgen/s);
});
