// Checks that the built package agrees with bgolly on every file in Golly's own collection.
//
// For each file whose rule Lifeboard runs, both run it and must end with the same cells in the same
// place. Then bgolly reads what Lifeboard writes, in each format that can hold the pattern.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { defineRule, init, Universe } from "../pkg/index.js";
import { golly } from "../tools/setup.mjs";
import { rulesBeside } from "./workloads.mjs";

const GENERATIONS = 333n;
/** A pattern with more cells than this is written only as Macrocell, since bgolly is slow to read the other formats. */
const LARGE_POPULATION = 200_000n;

await init();
const [folder, scratch] = [golly(), mkdtempSync(join(tmpdir(), "lifeboard-compare-"))];
const counts = new Map();
const count = (outcome) => counts.set(outcome, (counts.get(outcome) ?? 0) + 1);

const open = (file) => Universe.parse(readFileSync(file), { marks: true });
const rules = rulesBeside(folder);

// Golly's rule files are loaded only for rules that Lifeboard lacks, so that its built-in rules are the ones tested.
for (const name of readdirSync(rules).filter((name) => name.endsWith(".rule"))) {
  try {
    new Universe(name.replace(".rule", "")).free();
  } catch {
    const text = readFileSync(join(rules, name), "utf8");
    if (/^@(TABLE|TREE)/m.test(text)) defineRule(text);
  }
}

/**
 * Runs a file in the first of bgolly's algorithms that accepts its rule. QuickLife and Larger than Life write only RLE,
 * without a position, so `hasPosition` is false for them.
 */
function inGolly(file, rule, generation) {
  const hashing = /^B0/.test(rule) ? [] : ["HashLife", "Generations", "RuleLoader"];
  for (const algorithm of [...hashing, "QuickLife", "Larger than Life"]) {
    const hasPosition = hashing.includes(algorithm);
    const out = join(scratch, hasPosition ? "out.mc" : "out.rle");
    rmSync(out, { force: true });
    const args = ["-q", "-q", "-a", algorithm, "-s", rules, "-m", generation, "-o", out, file];
    if (spawnSync("bgolly", args.map(String)).status === 0) return { universe: open(out), hasPosition };
  }
  return {};
}

/** A text that is equal for equal universes. The position and the generation are in it only if asked for. */
function comparable(universe, { withPosition, withGeneration }) {
  const format = universe.population > LARGE_POPULATION && universe.states === 2 && withPosition ? "macrocell" : "rle";
  const cells = universe.serialize(format).replace(/^#.*\n/gm, "");
  return [
    universe.rule,
    universe.population,
    withGeneration && universe.generation,
    withPosition && JSON.stringify(universe.bounds()),
    cells,
  ].join();
}

/** Whether bgolly, given `file`, ends with the same pattern as `ours`. The outcome is counted under `what`. */
function agree(what, ours, file, { withPosition = true, withGeneration = true } = {}) {
  const { universe, hasPosition } = inGolly(file, ours.rule, withGeneration ? ours.generation : 0);
  const compared = { withPosition: withPosition && hasPosition, withGeneration: withGeneration && hasPosition };
  const same = universe !== undefined && comparable(universe, compared) === comparable(ours, compared);
  universe?.free();
  count(`${what}: ${same ? "same" : "DIFFERENT"}`);
  return same;
}

for (const name of readdirSync(folder, { recursive: true }).filter((name) => /\.(rle|lif|mcl?)(\.gz)?$/.test(name))) {
  let ours;
  try {
    ours = open(join(folder, name));
  } catch ({ message }) {
    const isJvN = /\b(JvN29|Nobili32|Hutton32)\b/.test(message);
    count(isJvN ? "refused, as a built-in JvN rule" : "REFUSED");
    if (!isJvN) console.log(`${name}: ${message}`);
    continue;
  }
  ours.step(GENERATIONS);
  if (!agree(`after ${GENERATIONS} generations`, ours, join(folder, name))) console.log(`${name} runs differently`);

  for (const format of ours.population > LARGE_POPULATION ? ["macrocell"] : ["rle", "cells", "life106", "macrocell"]) {
    // Golly's engines for these rules read no Macrocell.
    if (format === "macrocell" && /^(B0|R\d+,)/.test(ours.rule)) continue;
    try {
      writeFileSync(join(scratch, "in"), ours.serialize(format));
    } catch {
      continue;
    }
    const compared = { withPosition: format !== "cells", withGeneration: format === "rle" || format === "macrocell" };
    if (!agree(`bgolly reads our ${format}`, ours, join(scratch, "in"), compared))
      console.log(`${name} is read differently as ${format}`);
  }
  ours.free();
}
rmSync(scratch, { recursive: true });
console.table(Object.fromEntries([...counts].sort()));
process.exitCode = [...counts.keys()].some((outcome) => /DIFFERENT|REFUSED/.test(outcome)) ? 1 : 0;
