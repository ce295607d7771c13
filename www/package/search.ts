import { soupRle } from "#bindings";
import { checkNumber, checkText } from "./internal/checks.js";
import { emptyHaul, fill } from "./internal/search/fill.js";

/** A symmetry of soups, by its name on Catagolue. */
export type Symmetry =
  | "C1"
  | "C2_1"
  | "C2_2"
  | "C2_4"
  | "C4_1"
  | "C4_4"
  | "D2_+1"
  | "D2_+2"
  | "D2_x"
  | "D4_+1"
  | "D4_+2"
  | "D4_+4"
  | "D8_1"
  | "D8_4";

/** One kind of object that soups have left, or one way in which they failed to settle. */
export interface Find {
  /** It starts with `yl` for soups that grow periodically, and with `zz` for those that could not be classified. */
  apgcode: string;
  /** Its common name, in B3/S23. */
  name: string | null;
  /** How many objects, or how many soups that did not settle. */
  count: number;
  /** The numbers of the first ten soups that made it. For `yl` and `zz`, of all of them. */
  samples: number[];
}

/** A numbered series of soups. */
export interface Series {
  /** Any text. With the symmetry and a number, it names the same soup as on Catagolue. */
  seed: string;
  /** B3/S23 unless given. */
  rule?: string;
  /** C1, which is none, unless given. */
  symmetry?: Symmetry;
}

export interface SearchOptions extends Series {
  /** The number of the first soup: 0 unless given. */
  first?: number;
  count: number;
  /** The number of cores unless given. 0 is the calling thread. The result does not depend on it. */
  workers?: number;
  /** Stops the search, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Called several times a second. `finds()` gives the result so far. */
  onProgress?: (progress: { done: number; count: number; finds(): Find[] }) => void;
}

/** Runs soups until they settle, and counts what they leave, the commonest first. A rule that explodes is refused. */
export async function search(options: SearchOptions): Promise<Find[]> {
  const { seed, first = 0, count, rule = "B3/S23", symmetry = "C1", workers, signal, onProgress } = options;
  const haul = await emptyHaul(rule, symmetry);
  const finds = (): Find[] => haul.finds.map((find) => ({ ...find, samples: find.samples.map((soup) => soup.number) }));
  const onBatch = (): void => onProgress?.({ done: haul.soups, count, finds });
  await fill(haul, { seed, first, count }, { workers, signal, onBatch });
  signal?.throwIfAborted();
  return finds();
}

/** One soup, as RLE. */
export async function soup(options: Series & { number: number }): Promise<string> {
  const { seed, number, rule = "B3/S23", symmetry = "C1" } = options;
  checkText(seed, "The seed");
  checkNumber(number, "A soup's number");
  await emptyHaul(rule, symmetry);
  return soupRle(symmetry, seed, number, rule);
}
