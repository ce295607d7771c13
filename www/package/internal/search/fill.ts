// Runs a range of soups on the pool, and adds what they leave to a haul.
import { soupRle, Universe } from "#bindings";
import { checkNumber, checkText } from "../checks.js";
import { instantiate } from "../wasm.js";
import { deal, type PoolOptions } from "../workers/pool.js";
import { Haul, type Range } from "./haul.js";

/**
 * Makes an empty haul, after checking the symmetry and spelling the rule canonically, so that hauls can be compared.
 */
export async function emptyHaul(rule: string, symmetry: string): Promise<Haul> {
  checkText(rule, "The rule");
  checkText(symmetry, "The symmetry");
  await instantiate();
  soupRle(symmetry, "", 0, rule);
  const universe = new Universe(rule);
  const haul = new Haul(universe.rule(), symmetry);
  universe.free();
  return haul;
}

/** Searches the soups of `range` that the haul lacks. If it is stopped, the haul holds what has been done. */
export async function fill(haul: Haul, range: Range, options: PoolOptions & { onBatch?: () => void }): Promise<void> {
  const { seed, first, count } = range;
  checkText(seed, "The seed");
  checkNumber(first, "The first soup");
  checkNumber(count, "The count", Number.MAX_SAFE_INTEGER - first);
  await deal(
    { kind: "soups", rule: haul.rule, symmetry: haul.symmetry, seed },
    haul.missing(range),
    (job, batch) => {
      haul.addBatch({ ...job, seed }, batch);
      options.onBatch?.();
    },
    options,
  );
}
