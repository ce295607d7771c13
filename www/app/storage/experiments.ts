// The experiments' records and links. A design always gives the same results, so it is its record's key, and a link holds
// nothing else.
import type { Design, TrialResult } from "#bindings";
import type { Results } from "../../package/internal/experiment.js";
import { getMatching, transact } from "./database.js";
import { isText } from "./shapes.js";

const VERSION = 1;

export interface Experiment {
  design: Design;
  results: Results;
  savedAt: number;
}

const isNumber = (value: unknown): value is number => typeof value === "number";
const isListOf = (list: unknown, test: (item: unknown) => boolean): boolean => Array.isArray(list) && list.every(test);

/** Checks the types of a design's fields. The engine checks their values. */
function asDesign(value: unknown): Design | undefined {
  const { rules, densities, size, trials, generations, seed } = Object(value);
  const isValid =
    isListOf(rules, isText) && isListOf(densities, isNumber) && [size, trials, generations].every(isNumber);
  return isValid && isText(seed) ? { rules, densities, size, trials, generations, seed } : undefined;
}

function isResult(value: unknown): boolean {
  const { rule, seed, density, trial, startPopulation, population, settledAt, period } = Object(value) as TrialResult;
  return (
    [rule, seed].every(isText) &&
    [density, trial, startPopulation, population, settledAt ?? 0, period ?? 0].every(isNumber)
  );
}

export const keyOf = (design: Design): string => `experiment:${JSON.stringify(asDesign(design))}`;

export const toExperimentRecord = (experiment: Experiment): object => ({ version: VERSION, ...experiment });

export function asExperiment(value: unknown): Experiment | undefined {
  const { version, design: stored, results, savedAt } = Object(value);
  const design = asDesign(stored);
  if (version !== VERSION || !design || !isListOf(results, (result) => result === null || isResult(result)))
    return undefined;
  const count = design.rules.length * design.densities.length * design.trials;
  return results.length === count && isNumber(savedAt) ? { design, results, savedAt } : undefined;
}

/** The experiments that can be read, the most recently saved first. */
export async function readExperiments(): Promise<Experiment[]> {
  const records = await getMatching(/^experiment:/);
  return records.flatMap(([, value]) => asExperiment(value) ?? []).sort((a, b) => b.savedAt - a.savedAt);
}

/** Stores an experiment, and keeps any results that another tab has stored for it. Gives whether it is a new one. */
export function writeExperiment(experiment: Experiment): Promise<boolean> {
  const key = keyOf(experiment.design);
  return transact(key, (stored, objects) => {
    if (Object(stored).version > VERSION) return false;
    const others = asExperiment(stored)?.results;
    const results = experiment.results.map((result, at) => result ?? others?.[at] ?? null);
    objects.put(toExperimentRecord({ ...experiment, results }), key);
    return stored === undefined;
  });
}

export function linkToExperiment({ rules, densities, size, trials, generations, seed }: Design): string {
  const fields = new URLSearchParams({ experiment: String(VERSION), seed });
  for (const rule of rules) fields.append("rule", rule);
  // The last field is a number, so that punctuation after the link can be told from it.
  for (const [name, value] of Object.entries({ density: densities.join("_"), size, trials, generations }))
    fields.append(name, String(value));
  return new URL(`#${fields}`, location.href).href;
}

/** The fragment of a link to an experiment, in some text. */
export const findExperimentLink = (text: string): string | undefined =>
  /^(?![#!] ?[^e]).*?(#experiment=\S*)/m.exec(text.slice(0, 100_000))?.[1].replaceAll("&amp;", "&");

/** The design in a link's fragment, or else why it cannot be read. */
export function readExperimentLink(fragment: string): Design | "link-newer" | "link-damaged" {
  const fields = new URLSearchParams(fragment.slice(1).replace(/\D+$/, ""));
  const number = (text: string | null): number => (text ? Number(text) : NaN);
  if (number(fields.get("experiment")) > VERSION) return "link-newer";
  const [size, trials, generations] = ["size", "trials", "generations"].map((name) => number(fields.get(name)));
  const [densities, seed] = [(fields.get("density") ?? "").split("_").map(number), fields.get("seed")];
  if (seed === null || [size, trials, generations, ...densities].some(Number.isNaN)) return "link-damaged";
  return { rules: fields.getAll("rule"), densities, size, trials, generations, seed };
}
