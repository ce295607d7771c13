// The commands that write a haul. Each returns its output.
import { soupRle } from "#bindings";
import { Haul, merge as mergeHauls } from "../package/internal/search/haul.js";
import { emptyHaul, fill } from "../package/internal/search/fill.js";
import { count } from "../package/internal/numbers.js";
import { instantiate } from "../package/internal/wasm.js";
import { checkOption, open, readArguments, required, whole, workersOf } from "./input.js";
import { untilInterrupted } from "./interruption.js";
import { showProgress, tell } from "./progress.js";

export async function search(args: string[]): Promise<string> {
  const { values } = readArguments(args, ["seed", "first", "count", "rule", "symmetry", "workers"], "none");
  const range = {
    seed: required(values.seed, "seed"),
    first: Number(whole(values.first ?? "0", "first")),
    count: Number(whole(values.count, "count")),
  };
  const [workers, symmetry] = [workersOf(values.workers), values.symmetry ?? "C1"];
  await instantiate();
  checkOption(() => soupRle(symmetry, "", 0, "B3/S23"));

  const [haul, start] = [await emptyHaul(values.rule ?? "B3/S23", symmetry), performance.now()];
  const done = (): string => `${count(haul.soups)} of ${count(range.count)} soups`;
  const speed = (): string => count(Math.round((1000 * haul.soups) / (performance.now() - start)));
  const onBatch = (): void => showProgress(`${done()}, ${speed()} a second`);
  await untilInterrupted((signal) => fill(haul, range, { workers, signal, onBatch }), done);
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
