// What the npm scripts do. Each task sets up the tools that it needs.
import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { cargoArguments, ENGINE_NAMES } from "./engine.mjs";
import * as setup from "./setup.mjs";
import { fail, root, run, runInBackground, say } from "./shell.mjs";

const [name, ...args] = process.argv.slice(2);
const WASM = ["--target", setup.WASM_TARGET];

function trunk(...words) {
  // Trunk reads NO_COLOR as a flag, and refuses its usual value of 1.
  run("trunk", words, { env: { ...process.env, NO_COLOR: String(Boolean(process.env.NO_COLOR)) } });
}

function runLinters() {
  for (const flags of [
    ["--workspace", "--all-targets"],
    ["--all-targets", ...WASM],
    ["--no-default-features", ...WASM],
  ]) {
    run("cargo", ["clippy", "--locked", ...flags, "--", "--deny", "warnings"]);
  }
  for (const project of ["www", "www/offline", "www/command"]) run("tsc", ["--project", project]);
  run("eslint", ["--max-warnings", "0"]);
}

function runNativeAndNodeTests() {
  run("cargo", ["test", "--locked", "--workspace"]);
  const nodeTests = readdirSync(join(root, "tests/node")).map((file) => join("tests/node", file));
  // By default Node leaves one core free, so on two cores it would run one file at a time.
  run(process.execPath, ["--test", `--test-concurrency=${availableParallelism()}`, ...nodeTests]);
}

// package.mjs and site.mjs are imported inside the tasks, since they need npm dependencies that set-up installs.
const tasks = {
  async start() {
    // `trunk serve` goes on listening when its first build fails. Building first makes a failure end the command.
    await tasks.build();
    process.env.LIFEBOARD_SERVING = "true";
    trunk("serve", ...args);
  },

  async build() {
    setup.wasmTarget();
    // An engine compiles mostly on one core, so both compile while the other tools are installed. Trunk then finds them
    // compiled. If compiling has failed, it is done again there and shows the errors.
    const compiling = Promise.all(ENGINE_NAMES.map((name) => runInBackground("cargo", cargoArguments(name))));
    setup.compilers();
    setup.trunk();
    say("building the page; about two minutes the first time, and seconds when little has changed");
    await compiling;
    trunk("build");
  },

  async package() {
    setup.compilers();
    return (await import("./package.mjs")).buildPackage();
  },

  /** Assembles the site. Trunk runs this task after each of its builds; see Trunk.toml. */
  async site() {
    const engine = await tasks.package();
    const { TRUNK_STAGING_DIR: site, LIFEBOARD_ADDRESS: address, LIFEBOARD_SERVING: isServing } = process.env;
    await (await import("./site.mjs")).assembleSite(site, engine, { address, isServing });
  },

  async tarball() {
    await tasks.package();
    (await import("./package.mjs")).packTarball(root);
  },

  async check() {
    setup.nodeModules();
    setup.linters();
    // Formatting comes first, since a file that changed after the build would be compiled again.
    run("cargo", ["fmt", "--all"]);
    run("prettier", ["--write", "--log-level", "warn", "."]);
    await tasks.package();
    runLinters();
    runNativeAndNodeTests();
  },

  async test() {
    await tasks.build();
    setup.browser();
    setup.headlessShell();
    say("running the tests; about ten minutes on two cores");
    runNativeAndNodeTests();
    run("cargo", ["test", "--locked", "--test", "simd", ...WASM]);
    run("playwright", ["test", "--config", "tests/playwright.config.mjs"]);
  },

  async lint() {
    // tsc needs the types that wasm-bindgen writes.
    await tasks.package();
    setup.linters();
    run("cargo", ["fmt", "--all", "--check"]);
    run("prettier", ["--check", "."]);
    runLinters();
  },

  async bench() {
    await tasks.package();
    run(process.execPath, ["bench/run.mjs", ...args]);
  },

  async firefox() {
    await tasks.build();
    setup.firefox();
    run(process.execPath, ["tests/firefox.mjs"]);
  },

  async compare() {
    await tasks.package();
    run(process.execPath, ["bench/compare.mjs"]);
  },
};

if (!Object.hasOwn(tasks, name)) fail(`the tasks are ${Object.keys(tasks).join(", ")}`);
await tasks[name]();
