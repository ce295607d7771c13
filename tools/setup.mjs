// Each function makes one tool available to this process and its children. It takes what is on
// PATH, and installs what is missing into the user's cache folder, which all checkouts share.
import { existsSync, mkdirSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { attempt, fail, output, putOnPath, root, run, say, which } from "./shell.mjs";

export const WASM_TARGET = "wasm32-unknown-unknown";
const TRUNK = "0.21.14";
const CONDA_RUST = "1.96.0";
const OLDEST_BINARYEN = 116;

const cache = process.env.LIFEBOARD_CACHE ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "lifeboard");

/** Tries PATH, then the cache, then each of `installers` in turn, until `works`. */
function provide(name, works, installers, advice = "") {
  if (works()) return;
  const folder = join(cache, name);
  putOnPath(join(folder, "bin"));
  putOnPath(join(folder, "node_modules", ".bin"));
  if (works()) return;
  mkdirSync(cache, { recursive: true });
  if (!installers.some((install) => install(folder) && works())) fail(`could not install ${name}. ${advice}`);
}

const fromConda =
  (...packages) =>
  (folder) => {
    const conda = which("micromamba", "mamba", "conda");
    if (!conda) return false;
    say(`installing ${packages.join(", ")} from conda-forge into ${folder}`);
    return attempt(conda, [
      "create",
      "--yes",
      "--quiet",
      "--prefix",
      folder,
      "--override-channels",
      "--channel",
      "conda-forge",
      ...packages,
    ]);
  };

const fromCargo =
  (crate, version, ...flags) =>
  (folder) => {
    say(`compiling ${crate} ${version} into ${folder}; this takes some minutes, once`);
    return attempt("cargo", ["install", crate, "--version", version, "--root", folder, ...flags], { cwd: cache });
  };

const fromNpm = (name) => (folder) => {
  say(`installing ${name} from npm into ${folder}`);
  return attempt("npm", ["install", "--prefix", folder, "--no-audit", "--no-fund", name]);
};

const fromRustup =
  (...args) =>
  () => {
    if (!which("rustup")) return false;
    say(`running rustup ${args.join(" ")}`);
    return attempt("rustup", args);
  };

function fromApt(...packages) {
  if (!which("apt-get") || process.getuid() !== 0) return false;
  say(`installing ${packages.join(", ")} with apt-get`);
  const options = { env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } };
  return (
    attempt("apt-get", ["update", "-qq"], options) && attempt("apt-get", ["install", "-y", "-qq", ...packages], options)
  );
}

export function nodeModules() {
  const changed = (file) => statSync(join(root, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (changed("node_modules/.package-lock.json") < changed("package-lock.json")) {
    say("installing the npm dependencies");
    run("npm", ["ci", "--ignore-scripts", "--include=dev", "--no-dry-run", "--no-audit", "--no-fund"], {
      stdio: ["ignore", 2, 2],
    });
  }
  putOnPath(join(root, "node_modules", ".bin"));
}

/** Everything that turns the crate into wasm and the TypeScript into bundles. */
export function compilers() {
  nodeModules();
  provide(
    `rust-${CONDA_RUST}`,
    () => existsSync(output("rustc", ["--print", "target-libdir", "--target", WASM_TARGET])),
    [
      fromRustup("target", "add", WASM_TARGET),
      fromConda(`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`),
    ],
    `Rust's ${WASM_TARGET} target comes from rustup or, with micromamba on PATH, from conda-forge.`,
  );
  provide("binaryen", () => Number(/version (\d+)/.exec(output("wasm-opt", ["--version"]))?.[1]) >= OLDEST_BINARYEN, [
    fromConda(`binaryen>=${OLDEST_BINARYEN}`),
    fromNpm("binaryen@123"),
  ]);
  const [, bindgen] = /name = "wasm-bindgen"\s+version = "(.+)"/.exec(readFileSync(join(root, "Cargo.lock"), "utf8"));
  provide(`wasm-bindgen-${bindgen}`, () => output("wasm-bindgen", ["--version"]).split(" ")[1] === bindgen, [
    fromCargo("wasm-bindgen-cli", bindgen),
  ]);
}

export function trunk() {
  provide(`trunk-${TRUNK}`, () => /^trunk 0\.2[1-9]\./.test(output("trunk", ["--version"])), [
    fromConda(`trunk=${TRUNK}`),
    fromCargo("trunk", TRUNK, "--locked"),
  ]);
}

export function linters() {
  if (output("cargo", ["clippy", "--version"]) && output("cargo", ["fmt", "--version"])) return;
  if (!fromRustup("component", "add", "clippy", "rustfmt")()) fail("could not install clippy and rustfmt");
}

/** Sets CHROMIUM and CHROMEDRIVER, unless the user has. */
export function browser() {
  const find = () => [
    process.env.CHROMIUM ?? which("chromium", "google-chrome", "chromium-browser"),
    process.env.CHROMEDRIVER ?? which("chromedriver"),
  ];
  const download = (name) => {
    say(`fetching ${name} into ${cache}`);
    const installed = output("npx", ["--yes", "@puppeteer/browsers@2", "install", `${name}@stable`, "--path", cache]);
    return installed.slice(installed.indexOf(" ") + 1);
  };
  let paths = find();
  if (!paths.every(Boolean))
    paths = fromApt("chromium", "chromium-driver") ? find() : ["chrome", "chromedriver"].map(download);
  if (!paths.every(Boolean)) fail("could not install a browser. Set CHROMIUM and CHROMEDRIVER to your own.");
  [process.env.CHROMIUM, process.env.CHROMEDRIVER] = paths;
}

/** Sets FIREFOX, unless the user has. */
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
