// Ctrl+C stops long work, and what has been done is still written.
import { constants } from "node:os";
import { tell } from "./progress.js";

/** Runs work that stops at a signal. `done` says how much of it has been done. */
export async function untilInterrupted(
  work: (signal: AbortSignal) => Promise<void>,
  done: () => string,
): Promise<void> {
  const interruption = new AbortController();
  for (const name of ["SIGINT", "SIGTERM"] as const) process.on(name, () => interruption.abort(name));
  const { signal } = interruption;
  await work(signal);
  if (!signal.aborted) return;
  tell(`Stopped after ${done()}`);
  process.exitCode = 128 + constants.signals[signal.reason as NodeJS.Signals];
}
