// Each function makes one tool available to this process and its children. It takes what is on
// PATH, and installs what is missing: a released binary if there is one, and by compiling if not.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as installers from "./installers.mjs";
import { fail, modified, output, putOnPath, root, run, say, TO_STDERR, which } from "./shell.mjs";

const { fromApt, fromCargo, fromChromeForTesting, fromConda, fromNpm, fromRelease, fromRustup, provide } = installers;

export const WASM_TARGET = "wasm32-unknown-unknown";
const TRUNK = "0.21.14";
const CONDA_RUST = "1.96.0";
const BINARYEN = 123;
const OLDEST_BINARYEN = 116;

/** Rust's target triple for each of Node's `platform-arch` pairs. */
const TRIPLES = {
  "linux-x64": "x86_64-unknown-linux-musl",
  "linux-arm64": "aarch64-unknown-linux-gnu",
  "darwin-x64": "x86_64-apple-darwin",
  "darwin-arm64": "aarch64-apple-darwin",
  "win32-x64": "x86_64-pc-windows-msvc",
};
const BINARYEN_SYSTEMS = {
  "linux-x64": "x86_64-linux",
  "linux-arm64": "aarch64-linux",
  "darwin-x64": "x86_64-macos",
  "darwin-arm64": "arm64-macos",
  "win32-x64": "x86_64-windows",
};

const mapValues = (object, map) => Object.fromEntries(Object.entries(object).map(([key, value]) => [key, map(value)]));

export function nodeModules() {
  if (modified(join(root, "node_modules/.package-lock.json")) < modified(join(root, "package-lock.json"))) {
    say("installing the npm dependencies; under a minute");
    run("npm", ["ci", "--ignore-scripts", "--include=dev", "--no-dry-run", "--no-audit", "--no-fund"], TO_STDERR);
  }
  putOnPath(join(root, "node_modules", ".bin"));
}

export function wasmTarget() {
  provide(
    `rust-${CONDA_RUST}`,
    () => existsSync(output("rustc", ["--print", "target-libdir", "--target", WASM_TARGET])),
    [
      fromRustup("target", "add", WASM_TARGET),
      fromConda(`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`),
    ],
    `Rust's ${WASM_TARGET} target comes from rustup or, with micromamba on PATH, from conda-forge.`,
  );
}

function wasmOpt() {
  const tag = `version_${BINARYEN}`;
  const archives = mapValues(BINARYEN_SYSTEMS, (system) => `binaryen-${tag}-${system}.tar.gz`);
  provide("binaryen", () => Number(/version (\d+)/.exec(output("wasm-opt", ["--version"]))?.[1]) >= OLDEST_BINARYEN, [
    fromRelease({ repository: "WebAssembly/binaryen", tag, archives, strip: 1, into: "" }),
    fromConda(`binaryen>=${OLDEST_BINARYEN}`),
    fromNpm(`binaryen@${BINARYEN}`),
  ]);
}

export function wasmBindgen() {
  const [, version] = /name = "wasm-bindgen"\s+version = "(.+)"/.exec(readFileSync(join(root, "Cargo.lock"), "utf8"));
  const archives = mapValues(TRIPLES, (triple) => `wasm-bindgen-${version}-${triple}.tar.gz`);
  // The default feature is TLS, which is slow to compile and which the test runner does not need for a local browser.
  const flags = ["--no-default-features", "--bin", "wasm-bindgen", "--bin", "wasm-bindgen-test-runner"];
  provide(`wasm-bindgen-${version}`, () => output("wasm-bindgen", ["--version"]).split(" ")[1] === version, [
    fromRelease({ repository: "wasm-bindgen/wasm-bindgen", tag: version, archives, strip: 1 }),
    fromCargo({ crate: "wasm-bindgen-cli", version, minutes: 2, flags }),
  ]);
}

/** Everything that turns the crate into wasm and the TypeScript into bundles. */
export function compilers() {
  nodeModules();
  wasmTarget();
  wasmOpt();
  wasmBindgen();
}

export function trunk() {
  const archives = mapValues(TRIPLES, (triple) => `trunk-${triple}.${triple.includes("windows") ? "zip" : "tar.gz"}`);
  // The libdeflate in Trunk's lock file names a processor feature that GCC 16 has dropped, unless this macro is set.
  const [, gcc] = /__GNUC__ (\d+)/.exec(output(process.env.CC ?? "cc", ["-dM", "-E", "-"], { input: "" })) ?? [];
  const env = gcc >= 16 ? { CFLAGS: `${process.env.CFLAGS ?? ""} -D__EVEX512__` } : {};
  provide(`trunk-${TRUNK}`, () => /^trunk 0\.2[1-9]\./.test(output("trunk", ["--version"])), [
    fromRelease({ repository: "trunk-rs/trunk", tag: `v${TRUNK}`, archives }),
    fromConda(`trunk=${TRUNK}`),
    fromCargo({ crate: "trunk", version: TRUNK, minutes: 5, flags: ["--locked", "--no-default-features"], env }),
  ]);
}

export function linters() {
  if (output("cargo", ["clippy", "--version"]) && output("cargo", ["fmt", "--version"])) return;
  if (!fromRustup("component", "add", "clippy", "rustfmt")()) fail("could not install clippy and rustfmt");
}

/** Sets CHROMIUM and CHROMEDRIVER if they are unset, and tells wasm-bindgen's test runner to use that browser. */
export function browser() {
  const find = () => [
    process.env.CHROMIUM ?? which("chromium", "google-chrome", "chromium-browser"),
    process.env.CHROMEDRIVER ?? which("chromedriver"),
  ];
  let paths = find();
  if (!paths.every(Boolean))
    paths = fromApt("chromium", "chromium-driver") ? find() : ["chrome", "chromedriver"].map(fromChromeForTesting);
  if (!paths.every(Boolean)) fail("could not install a browser. Set CHROMIUM and CHROMEDRIVER to your own.");
  [process.env.CHROMIUM, process.env.CHROMEDRIVER] = paths;

  const capabilities = (process.env.WASM_BINDGEN_TEST_WEBDRIVER_JSON = join(root, "target/webdriver.json"));
  mkdirSync(join(root, "target"), { recursive: true });
  writeFileSync(capabilities, JSON.stringify({ "goog:chromeOptions": { binary: process.env.CHROMIUM } }));
}

/** Installs Chromium's headless shell where apt can. The browser tests are quicker with it, and also run without it. */
export function headlessShell() {
  const isFound = process.env.CHROMIUM_HEADLESS_SHELL || which("chromium-headless-shell", "chrome-headless-shell");
  if (!isFound && !fromApt("chromium-headless-shell"))
    say("Chromium's headless shell is not installed, so the browser tests will take longer");
}

/** Sets FIREFOX to the browser's path, if it is unset. */
export function firefox() {
  const find = () => process.env.FIREFOX ?? which("firefox-esr", "firefox");
  if (!find() && !fromApt("firefox-esr")) fail("Firefox is not on PATH. Install it, or set FIREFOX.");
  process.env.FIREFOX = find();
}

/** Returns Golly's folder of patterns. */
export function golly() {
  if (!which("bgolly") && !fromApt("golly"))
    fail("bgolly is not on PATH. Install Golly; on Debian: apt-get install golly");
  return process.env.GOLLY_PATTERNS ?? "/usr/share/golly/Patterns";
}
