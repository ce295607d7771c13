// What the npm scripts do. Each task sets up the tools that it needs.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import * as setup from "./setup.mjs";
import { fail, root, run } from "./shell.mjs";

const [name, ...args] = process.argv.slice(2);
const WASM = ["--target", setup.WASM_TARGET];

function trunk(command, ...flags) {
  setup.compilers();
  setup.trunk();
  // Trunk reads NO_COLOR as a flag, and refuses its usual value of 1.
  const env = { ...process.env, NO_COLOR: String(Boolean(process.env.NO_COLOR)) };
  run("trunk", [command, ...flags], { env });
}

const tasks = {
  start: () => trunk("serve", ...args),

  build: () => trunk("build"),

  async package() {
    setup.compilers();
    const { buildPackage } = await import("./package.mjs");
    await buildPackage();
  },

  test() {
    tasks.build();
    setup.browser();
    run("cargo", ["test", "--locked", "--all-features"]);
    run("cargo", ["test", "--locked", "--test", "simd", ...WASM]);
    const nodeTests = readdirSync(join(root, "tests/node")).map((file) => join("tests/node", file));
    run(process.execPath, ["--test", ...nodeTests]);
    run("npx", ["playwright", "test", "--config", "tests/playwright.config.mjs"]);
  },

  lint() {
    tasks.build();
    setup.linters();
    run("cargo", ["fmt", "--check"]);
    for (const flags of [["--all-features"], ["--all-features", ...WASM], WASM]) {
      run("cargo", ["clippy", "--locked", "--all-targets", ...flags, "--", "--deny", "warnings"]);
    }
    run("npx", ["tsc", "--project", "www"]);
    run("npx", ["eslint", "--max-warnings", "0"]);
    run("npx", ["prettier", "--check", "."]);
  },

  async bench() {
    await tasks.package();
    run(process.execPath, ["bench/run.mjs", ...args]);
  },

  firefox() {
    tasks.build();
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
