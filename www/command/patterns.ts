// The commands that take one pattern. Each returns its output.
import { Universe, withRuleHeadings } from "#bindings";
import type { Tally } from "../package/index.js";
import { type Table, toCsv } from "../package/internal/csv.js";
import { checkOption, open, readArguments, whole } from "./input.js";
import { showProgress } from "./progress.js";
import { defineRuleFiles } from "./rule-files.js";

/** `series` writes this many rows at a time. */
const ROWS_AT_ONCE = 1000;

interface Input<N extends string> {
  values: Partial<Record<N, string>>;
  openPattern(): Promise<Universe>;
}

/** Reads the arguments of a command whose own options are `names`, and starts the engine. */
async function readInput<N extends string>(args: string[], names: N[]): Promise<Input<N>> {
  const { values, files, ruleFiles } = readArguments(args, [...names, "rule", "rule-file"], "one");
  const [firstDefined] = await defineRuleFiles(ruleFiles);
  const rule = values.rule ?? firstDefined?.name;
  const parse = (bytes: Uint8Array): Universe =>
    rule === undefined ? Universe.parse(bytes, false) : Universe.parseUnder(bytes, rule, values.rule !== undefined);
  return {
    values,
    openPattern: () => open(files[0], (bytes) => parse(files[0] === "-" ? bytes : withRuleHeadings(files[0], bytes))),
  };
}

export async function run(args: string[]): Promise<string> {
  const { values, openPattern } = await readInput(args, ["generations", "format"]);
  const [generations, format] = [whole(values.generations, "generations"), values.format ?? "rle"];
  checkOption(() => new Universe("B3/S23").serialize(format));
  const universe = await openPattern();
  // Strides that are powers of two cost HashLife nothing extra.
  const stride = 1n << BigInt(Math.max(0, generations.toString(2).length - 5));
  for (let done = 0n; done < generations; done += stride) {
    showProgress(`generation ${done} of ${generations}`);
    universe.step(generations - done < stride ? generations - done : stride);
  }
  return universe.serialize(format);
}

function* seriesOf(universe: Universe, generations: bigint, hasChanges: boolean): Generator<string> {
  let rows: Table = [
    ["generation", "population", ...(hasChanges ? ["births", "deaths"] : [])],
    [0, universe.population(), ...(hasChanges ? [0, 0] : [])],
  ];
  for (let generation = 1n; generation <= generations; generation++) {
    if (rows.length === ROWS_AT_ONCE) {
      yield toCsv(rows);
      rows = [];
    }
    const changes = hasChanges ? universe.stepCounting() : (universe.step(1), []);
    rows.push([generation, universe.population(), ...changes]);
  }
  yield toCsv(rows);
}

export async function series(args: string[]): Promise<Iterable<string>> {
  const { values, openPattern } = await readInput(args, ["generations", "changes"]);
  const generations = whole(values.generations, "generations");
  return seriesOf(await openPattern(), generations, values.changes !== undefined);
}

export async function identify(args: string[]): Promise<string> {
  const universe = await (await readInput(args, [])).openPattern();
  return `${JSON.stringify(universe.identify())}\n`;
}

export async function statistics(args: string[]): Promise<string> {
  const universe = await (await readInput(args, [])).openPattern();
  return `${JSON.stringify(universe.statistics())}\n`;
}

export async function census(args: string[]): Promise<string> {
  const tallies: Tally[] = (await (await readInput(args, [])).openPattern()).census();
  return tallies.map(({ count, apgcode, name }) => `${count}\t${apgcode ?? "-"}\t${name ?? "-"}\n`).join("");
}
