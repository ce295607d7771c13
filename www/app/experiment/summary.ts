// An experiment's results as a plot has them: a dot for each trial, and the mean for each density or rule.
import { deviation, mean } from "d3-array";
import type { Design, TrialResult } from "#bindings";
import { count } from "../../package/internal/numbers.js";
import { percent, t } from "../messages/messages.js";
import type { Experiment } from "../storage/experiments.js";

export type Measure = "density" | "time";

export interface Dot {
  x: number;
  /** For a trial that has not settled, the time is the generations that it was given. */
  y: number;
  result: TrialResult;
}

/** The trials of one density or rule. The mean and the standard deviation are of those that have settled. */
export interface Group {
  name: string;
  x: number;
  dots: Dot[];
  settled: number;
  mean: number | undefined;
  spread: number | undefined;
}

export const variesRule = ({ rules }: Design): boolean => rules.length > 1;

export const writeMeasure = (measure: Measure, value: number): string =>
  measure === "density" ? percent(value) : count(Math.round(value));

export function groupsOf({ design, results }: Experiment, measure: Measure): Group[] {
  const { rules, densities, size, trials, generations } = design;
  const settings = rules.flatMap((rule, x) =>
    densities.map((density) => (variesRule(design) ? { name: rule, x } : { name: percent(density), x: density })),
  );
  // The dots of a group lie side by side, over two fifths of the way to the next.
  const width = 0.4 * Math.abs((settings[1]?.x ?? settings[0].x + 0.05) - settings[0].x);
  const dotOf = (result: TrialResult, x: number): Dot => ({
    x: x + width * ((result.trial - 0.5) / trials - 0.5),
    y: measure === "density" ? result.population / size ** 2 : (result.settledAt ?? generations),
    result,
  });
  return settings.map(({ name, x }, at) => {
    const dots = results.slice(at * trials, (at + 1) * trials).flatMap((result) => (result ? [dotOf(result, x)] : []));
    const values = dots.filter(({ result }) => result.settledAt !== null).map(({ y }) => y);
    return { name, x, dots, settled: values.length, mean: mean(values), spread: deviation(values) };
  });
}

export function titleOf(design: Design): string {
  const { rules, densities } = design;
  if (variesRule(design)) return t("experiment-of-rules", { rules: rules.join(", "), density: percent(densities[0]) });
  return t("experiment-of-densities", {
    rule: rules[0],
    least: percent(densities[0]),
    most: percent(densities.at(-1) ?? 0),
  });
}

export function planOf({ rules, densities, size, trials, generations, seed }: Design): string {
  return t("experiment-plan", { soups: rules.length * densities.length * trials, size, generations, seed });
}

export function describeDot({ result: { rule, density, trial, population, settledAt } }: Dot): string {
  const facts = { rule, density: percent(density), trial, population };
  return settledAt === null
    ? t("experiment-dot-unsettled", facts)
    : t("experiment-dot", { ...facts, generation: settledAt });
}
