// Compiles the crate to wasm, with its JavaScript bindings.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { WASM_TARGET } from "./setup.mjs";
import { modified, output, root, run, say, TO_STDERR } from "./shell.mjs";

const WASM_FEATURES = ["simd", "bulk-memory", "nontrapping-float-to-int", "sign-ext", "reference-types", "multivalue"];
// Browsers swap in an optimised function only between calls, so a kernel that is merged into its caller stays slow for
// longer.
const NO_MERGING = ["--one-caller-inline-max-function-size", "20"];
// The first kilobyte of memory is the far end of the stack. Knowing that, wasm-opt folds small offsets into loads.
const TIDYING = ["--low-memory-unused", "--reorder-functions-by-name", "--strip-producers", "--strip-target-features"];

const ENGINES = {
  full: { profile: "release", passes: ["-O2"], flags: [], packing: "gz" },
  embed: { profile: "embed", passes: ["-Os", "--gufa", "-Os"], flags: ["--no-default-features"], packing: "xz" },
};

export const ENGINE_NAMES = Object.keys(ENGINES);

/** The arguments with which Cargo compiles an engine. */
export function cargoArguments(name) {
  const { profile, flags } = ENGINES[name];
  return ["build", "--lib", "--locked", "--profile", profile, "--target", WASM_TARGET, ...flags];
}

/** The paths of an engine's bindings, its wasm, and the same as the package carries it. */
export function filesOf(name) {
  const path = (end) => join(root, "target/bindings", name, `lifeboard${end}`);
  return { name, bindings: path(".js"), wasm: path("_bg.wasm"), packed: path(`_bg.wasm.${ENGINES[name].packing}`) };
}

export async function compileEngine(name) {
  const { profile, passes, packing } = ENGINES[name];
  const { wasm, packed } = filesOf(name);
  const { target_directory: target } = JSON.parse(output("cargo", ["metadata", "--no-deps", "--format-version", "1"]));
  const built = join(target, WASM_TARGET, profile, "lifeboard.wasm");

  if (!existsSync(built)) say(`compiling the ${name} engine; about a minute the first time`);
  run("cargo", cargoArguments(name), TO_STDERR);
  if (modified(packed) <= Math.max(modified(built), modified(new URL(import.meta.url)))) {
    say(`optimising the ${name} engine; under a minute`);
    run(
      "wasm-bindgen",
      [built, "--target", "web", "--omit-default-module-path", "--out-dir", dirname(wasm)],
      TO_STDERR,
    );
    // Function names are kept on request, for profiling.
    const names = process.env.LIFEBOARD_NAMES ? ["-g"] : [];
    const features = WASM_FEATURES.map((name) => `--enable-${name}`);
    run("wasm-opt", [wasm, "-o", wasm, ...passes, ...TIDYING, ...NO_MERGING, ...names, ...features], TO_STDERR);
    if (packing === "xz") packedWithXz({ wasm });
    else writeFileSync(packed, await gzip(readFileSync(wasm)));
  }
  return filesOf(name);
}

/** Zopfli writes ordinary gzip, 4% smaller than zlib's best. It is imported here, after set-up has installed it. */
async function gzip(bytes) {
  const { default: zopfli } = await import("@gfx/zopfli");
  return zopfli.gzipAsync(bytes, { numiterations: 3 });
}

/** The path of a compiled engine's wasm, packed with xz. */
export function packedWithXz({ wasm }) {
  const packed = `${wasm}.xz`;
  if (modified(packed) <= modified(wasm))
    run("cargo", ["run", "--quiet", "--locked", "--package", "lifeboard-xz", wasm, packed], TO_STDERR);
  return packed;
}
