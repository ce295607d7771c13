// Finding and running other programs.
import { spawnSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** Sends a program's output to stderr, which leaves stdout to `npm pack --json` and its like. */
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

/** On Windows, npm and all that it installs are .cmd files, which only a shell can run. It is given one line, unescaped. */
function spawn(command, args, options) {
  const path = which(command);
  if (!path?.endsWith(".cmd")) return spawnSync(command, args, { cwd: root, ...options });
  return spawnSync([path, ...args].map((word) => `"${word}"`).join(" "), { cwd: root, shell: true, ...options });
}

/** What a command prints, or "" if it is missing or fails. */
export function output(command, args, options) {
  const result = spawn(command, args, { encoding: "utf8", ...options });
  return result.status === 0 ? result.stdout.trim() : "";
}

/** Runs a command in view, and tells whether it succeeded. */
export function attempt(command, args, options) {
  return spawn(command, args, { stdio: "inherit", ...options }).status === 0;
}

/** Runs a command in view, and ends this process if it fails. */
export function run(command, args, options) {
  if (!attempt(command, args, options)) fail(`${command} ${args.join(" ")} failed. The cause is above.`);
}

export function fail(message) {
  say(message);
  process.exit(1);
}
