// Arguments and files.
import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { getSystemErrorMap, parseArgs } from "node:util";
import { MOST_WORKERS } from "../package/internal/workers/pool.js";

export class UsageError extends Error {}

/** The options that take no value, and the one that may be given more than once. */
const [FLAGS, REPEATED] = [["changes"], "rule-file"];

/** `files` is how many the command takes. */
export function readArguments<N extends string>(
  args: string[],
  names: N[],
  files: "none" | "one" | "some",
): { values: Partial<Record<N, string>>; files: string[]; ruleFiles: string[] } {
  let parsed;
  try {
    const options = Object.fromEntries(
      names.map(
        (name) => [name, { type: FLAGS.includes(name) ? "boolean" : "string", multiple: name === REPEATED }] as const,
      ),
    );
    parsed = parseArgs({ args, options, allowPositionals: files !== "none" });
  } catch (error) {
    throw new UsageError((error as Error).message.replace(/\. To specify a positional.*/s, ""));
  }
  const given = parsed.positionals.length;
  if (files !== "none" && given === 0) throw new UsageError("Name a file, or - for standard input");
  if (files === "one" && given > 1) throw new UsageError(`This command takes one file, not ${given}`);
  const ruleFiles = (parsed.values[REPEATED] ?? []) as string[];
  return { values: parsed.values as Partial<Record<N, string>>, files: parsed.positionals, ruleFiles };
}

export function required(value: string | undefined, option: string): string {
  if (value === undefined) throw new UsageError(`--${option} is needed`);
  return value;
}

export function whole(value: string | undefined, option: string): bigint {
  const digits = required(value, option);
  if (!/^\d+$/.test(digits)) throw new UsageError(`--${option} must be a whole number, 0 or more, not "${digits}"`);
  return BigInt(digits);
}

export function workersOf(value: string | undefined): number | undefined {
  if (value === undefined) return undefined;
  if (whole(value, "workers") > MOST_WORKERS)
    throw new UsageError(`--workers must be a whole number from 0 to ${MOST_WORKERS}`);
  return Number(value);
}

/** Runs a check on an option, whose failure is then bad usage. */
export function checkOption<T>(check: () => T): T {
  try {
    return check();
  } catch (cause) {
    throw new UsageError((cause as Error).message, { cause });
  }
}

/** Any failure names the file. */
export async function open<T>(file: string, parse: (bytes: Buffer) => T): Promise<T> {
  try {
    return parse(await (file === "-" ? buffer(process.stdin) : readFile(file)));
  } catch (cause) {
    const { errno = 0, message } = cause as NodeJS.ErrnoException;
    const reason = getSystemErrorMap().get(errno)?.[1] ?? message;
    throw new Error(`${file === "-" ? "standard input" : file}: ${reason}`, { cause });
  }
}
