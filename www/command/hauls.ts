// The commands that write a haul. Each returns its output.
import { constants } from "node:os";
import { Haul, merge as mergeHauls } from "../package/internal/search/haul.js";
import { emptyHaul, fill } from "../package/internal/search/pool.js";
import { count } from "../package/internal/numbers.js";
import { open, readArguments, required, whole } from "./input.js";
import { showProgress, tell } from "./progress.js";

export async function search(args: string[]): Promise<string> {
  const { values } = readArguments(args, ["seed", "first", "count", "rule", "symmetry", "workers"], "none");
  const range = {
    seed: required(values.seed, "seed"),
    first: Number(whole(values.first ?? "0", "first")),
    count: Number(whole(values.count, "count")),
  };
  const workers = values.workers === undefined ? undefined : Number(whole(values.workers, "workers"));
  const interruption = new AbortController();
  for (const name of ["SIGINT", "SIGTERM"] as const) process.on(name, () => interruption.abort(name));

  const [haul, start] = [await emptyHaul(values.rule ?? "B3/S23", values.symmetry ?? "C1"), performance.now()];
  const done = (): string => `${count(haul.soups)} of ${count(range.count)} soups`;
  const speed = (): string => count(Math.round((1000 * haul.soups) / (performance.now() - start)));
  const { signal } = interruption;
  await fill(haul, range, { workers, signal, onBatch: () => showProgress(`${done()}, ${speed()} a second`) });
  if (signal.aborted) {
    tell(`Stopped after ${done()}`);
    process.exitCode = 128 + constants.signals[signal.reason as NodeJS.Signals];
  }
  return String(haul);
}

export async function merge(args: string[]): Promise<string> {
  const hauls = [];
  for (const name of readArguments(args, [], "some").files)
    hauls.push({ name, haul: await open(name, (bytes) => Haul.parse(String(bytes))) });
  const { sum, skipped } = mergeHauls(hauls);
  for (const name of skipped) tell(`${name} is skipped, since its soups are in other hauls`);
  return String(sum);
}
