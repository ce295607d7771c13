// Finding and running other programs.
import { spawn, spawnSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** Options that send a program's output to stderr, so that stdout stays clean for commands such as `npm pack --json`. */
export const TO_STDERR = { stdio: ["ignore", 2, 2] };

const EXTENSIONS = process.platform === "win32" ? [".exe", ".cmd"] : [""];

export function say(message) {
  console.error(`lifeboard: ${message}`);
}

/** When a file was last written, or 0 if there is none. */
export function modified(file) {
  return statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

/** The path of the first of `names` that is on PATH. */
export function which(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names
    .flatMap((name) => folders.flatMap((folder) => EXTENSIONS.map((extension) => join(folder, name + extension))))
    .find(existsSync);
}

export function putOnPath(folder) {
  process.env.PATH = folder + delimiter + process.env.PATH;
}

/**
 * Runs a command in the repository's root, and waits for it. On Windows, npm and the programs that it installs are .cmd
 * files, which only a shell can run. Node does not quote arguments for a shell, so they are quoted here.
 */
function execute(command, args, options) {
  const path = which(command);
  if (!path?.endsWith(".cmd")) return spawnSync(command, args, { cwd: root, ...options });
  return spawnSync([path, ...args].map((word) => `"${word}"`).join(" "), { cwd: root, shell: true, ...options });
}

/** What a command prints, or "" if it is missing or fails. */
export function output(command, args, options) {
  const result = execute(command, args, { encoding: "utf8", ...options });
  return result.status === 0 ? result.stdout.trim() : "";
}

/** Runs a command with its output shown, and returns whether it succeeded. */
export function attempt(command, args, options) {
  return execute(command, args, { stdio: "inherit", ...options }).status === 0;
}

/** Runs a command with its output shown, and ends this process if it fails. */
export function run(command, args, options) {
  if (!attempt(command, args, options)) fail(`${command} ${args.join(" ")} failed. The cause is above.`);
}

/** Starts a program with its output hidden. The promise resolves when it ends, whether or not it has succeeded. */
export function runInBackground(program, args) {
  const child = spawn(program, args, { cwd: root, stdio: "ignore" });
  process.once("exit", () => child.kill());
  return new Promise((resolve) => child.on("close", resolve).on("error", resolve));
}

export function fail(message) {
  say(message);
  process.exit(1);
}
