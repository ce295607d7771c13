// Runs an experiment's trials on the pool, and lays their results out as a table.
import { type Design, Experiment, type TrialResult } from "#bindings";
import type { Table } from "./csv.js";
import type { Span } from "./workers/jobs.js";
import { deal, type PoolOptions } from "./workers/pool.js";

/** The result of each trial, by its number, or `null` if it has yet to be run. */
export type Results = (TrialResult | null)[];

/** Checks a design, and returns its results with no trial run. The engine must have been instantiated. */
export function noResults(design: Design): Results {
  const experiment = new Experiment(design);
  const count = experiment.count();
  experiment.free();
  return Array<null>(count).fill(null);
}

function missing(results: Results): Span[] {
  const spans: Span[] = [];
  results.forEach((result, number) => {
    if (result) return;
    if (number > 0 && !results[number - 1]) spans[spans.length - 1].count++;
    else spans.push({ first: number, count: 1 });
  });
  return spans;
}

/** Runs the trials that have no result yet. `ruleFiles` are the texts of any that the design's rules need. */
export function runTrials(
  design: Design,
  results: Results,
  { ruleFiles = [], onBatch, ...options }: PoolOptions & { ruleFiles?: string[]; onBatch: () => void },
): Promise<void> {
  return deal(
    { kind: "trials", design, ruleFiles },
    missing(results),
    ({ first }, batch) => {
      batch.results.forEach((result, at) => (results[first + at] = result));
      onBatch();
    },
    options,
  );
}

export const countDone = (results: Results): number =>
  results.reduce((done, result) => done + Number(Boolean(result)), 0);

/** A spreadsheet would take a Generations rule such as 2/2/25 for a date, so it is given in its other spelling. */
const withLetters = (rule: string): string => rule.replace(/^(\d*)\/(\d*)\/(\d+)$/, "B$2/S$1/C$3");

/** A heading, and a row for each trial that has been run. */
export function tableOf({ size, generations }: Design, results: Results): Table {
  const rowOf = ({
    rule,
    density,
    trial,
    seed,
    startPopulation,
    population,
    settledAt,
    period,
  }: TrialResult): Table[0] => [
    ...[withLetters(rule), size, density, trial, seed, generations],
    ...[startPopulation, population, population / size ** 2, settledAt, period],
  ];
  const heading =
    "rule size density trial seed generations start_population population final_density settled_at period";
  return [heading.split(" "), ...results.flatMap((result) => (result ? [rowOf(result)] : []))];
}
