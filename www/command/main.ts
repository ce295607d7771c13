#!/usr/bin/env node
import { createWriteStream, fstatSync } from "node:fs";
import { pipeline } from "node:stream/promises";
import { experiment } from "./experiment.js";
import { merge, search } from "./hauls.js";
import help from "./help.txt";
import { UsageError } from "./input.js";
import { census, identify, run, series, statistics } from "./patterns.js";
import { clearProgress, tell } from "./progress.js";

/** A command's output, whole or in pieces. */
type Output = string | Iterable<string>;

const COMMANDS = new Map<string, (args: string[]) => Promise<Output>>(
  Object.entries({ run, identify, statistics, census, series, experiment, search, merge }),
);

async function answer(words: string[]): Promise<Output> {
  if (words.includes("--help") || words.includes("-h") || words[0] === "help") return help;
  const command = COMMANDS.get(words[0]);
  if (!command) throw new UsageError(words.length ? `There is no command "${words[0]}"` : "Name a command");
  return command(words.slice(1));
}

async function write(output: Output): Promise<void> {
  // To a file, `process.stdout` writes once, and does not notice if a full disk takes only a part.
  const stream = fstatSync(1).isFile() ? createWriteStream("", { fd: 1, autoClose: false }) : process.stdout;
  await pipeline(typeof output === "string" ? [output] : output, stream).catch((cause: NodeJS.ErrnoException) => {
    // A reader such as `head` may leave early.
    if (cause.code === "EPIPE") return;
    throw cause.syscall ? new Error(`The output is cut short: ${cause.message}`, { cause }) : cause;
  });
}

try {
  const output = await answer(process.argv.slice(2));
  clearProgress();
  await write(output);
} catch (error) {
  const isUsage = error instanceof UsageError;
  tell((error as Error).message);
  if (isUsage) process.stderr.write("Try lifeboard --help.\n");
  process.exitCode = isUsage ? 2 : 1;
}
