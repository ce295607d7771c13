import { toCsv } from "../package/internal/csv.js";
import { countDone, noResults, runTrials, tableOf } from "../package/internal/experiment.js";
import { count } from "../package/internal/numbers.js";
import { checkOption, readArguments, required, UsageError, whole, workersOf } from "./input.js";
import { untilInterrupted } from "./interruption.js";
import { showProgress } from "./progress.js";
import { defineRuleFiles } from "./rule-files.js";

function densitiesOf(list: string): number[] {
  const densities = list.split(",").map((text) => (text.trim() ? Number(text) : NaN));
  if (densities.every((density) => density >= 0 && density <= 1)) return densities;
  throw new UsageError(`--density must be numbers from 0 to 1 with commas between, such as 0.2,0.35, not "${list}"`);
}

export async function experiment(args: string[]): Promise<string> {
  const names = ["rule", "rule-file", "size", "density", "trials", "generations", "seed", "workers"] as const;
  const { values, ruleFiles } = readArguments(args, [...names], "none");
  const numbers = {
    densities: densitiesOf(required(values.density, "density")),
    size: Number(whole(values.size ?? "64", "size")),
    trials: Number(whole(values.trials, "trials")),
    generations: Number(whole(values.generations, "generations")),
  };
  const [seed, workers] = [required(values.seed, "seed"), workersOf(values.workers)];
  const defined = await defineRuleFiles(ruleFiles);
  checkOption(() => noResults({ ...numbers, seed, rules: ["B3/S23"] }));

  const design = { ...numbers, seed, rules: [values.rule ?? defined[0]?.name ?? "B3/S23"] };
  const results = noResults(design);
  const done = (): string => `${count(countDone(results))} of ${count(results.length)} trials`;
  const options = { workers, ruleFiles: defined.map(({ text }) => text), onBatch: () => showProgress(done()) };
  await untilInterrupted((signal) => runTrials(design, results, { ...options, signal }), done);
  return toCsv(tableOf(design, results));
}
