import entries from "#catalogue";
import { type Entry, sourceOf } from "../app/library/entry.js";
import { searchOf } from "../app/library/search.js";

/** A pattern of the catalogue. The catalogue is the work of LifeWiki's contributors, and of each discoverer. */
export interface Pattern {
  name: string;
  /** Who found it, and perhaps when. */
  discoverer: string | null;
  rule: string;
  /** The whole pattern file, with its name and credit. */
  rle: string;
  /** What it does when it is run. */
  kind: "still life" | "oscillator" | "spaceship" | "gun" | "methuselah" | "growing" | "other";
  /** The generations in which it comes back or, if it grows steadily, in which its growth repeats. */
  period: number | null;
  /** A spaceship's speed, such as `"2c/5 orthogonal"`. */
  speed: string | null;
  apgcode: string | null;
}

function patternOf(entry: Entry): Pattern {
  const { name, by = null, rule = "B3/S23", behaviour, period = null, speed = null, apgcode = null } = entry;
  return { name, discoverer: by, rule, rle: `${sourceOf(entry)}\n`, kind: behaviour, period, speed, apgcode };
}

let search: ((query: string) => Entry[]) | undefined;

/**
 * The patterns that have every word of a query, the best first. A word is part of a name, a discoverer, an apgcode, a
 * kind, a period such as `p30`, or a speed such as `c/4`. An empty query gives them all. It needs no `init()`.
 */
export async function findPatterns(query: string): Promise<Pattern[]> {
  if (typeof query !== "string") throw new TypeError("A query must be a string");
  return (query.trim() ? (search ??= searchOf(entries))(query) : entries).map(patternOf);
}
