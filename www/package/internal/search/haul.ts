// A haul is the census of some ranges of soups. As a file it is JSON: see docs/search.md.
import type { Batch } from "#bindings";
import { bisector } from "d3-array";

const [FORMAT, VERSION] = ["lifeboard-haul", 1];
/** How many sample soups are kept for each kind of object, and how many of the longest-lived soups. */
const SAMPLES = 10;

export interface Soup {
  seed: string;
  number: number;
}

export interface Range {
  seed: string;
  first: number;
  count: number;
}

export interface Find {
  apgcode: string;
  name: string | null;
  count: number;
  samples: Soup[];
}

export type LongLived = Soup & { lifespan: number };

interface Contents {
  ranges: Range[];
  finds: Find[];
  longest: LongLived[];
}

const compare = (a: string, b: string): number => Number(a > b) - Number(a < b);
const inOrder = (a: Soup, b: Soup): number => compare(a.seed, b.seed) || a.number - b.number;
const byStart = (a: Range, b: Range): number => compare(a.seed, b.seed) || a.first - b.first;
const placeOf = bisector(byStart).left;
const end = ({ first, count }: Range): number => first + count;

/** Whether a code is that of an object, and not of a soup that never settled. */
export const isObject = (apgcode: string): boolean => apgcode.startsWith("x");

export class Haul {
  /** The ranges of soups that have been searched, in order. Ranges that touch are joined. */
  ranges: Range[] = [];
  longest: LongLived[] = [];
  readonly #finds = new Map<string, Find>();

  constructor(
    readonly rule: string,
    readonly symmetry: string,
  ) {}

  get soups(): number {
    return this.ranges.reduce((sum, { count }) => sum + count, 0);
  }

  /** The kinds of object that were found, the commonest first. */
  get finds(): Find[] {
    return [...this.#finds.values()].sort((a, b) => b.count - a.count || compare(a.apgcode, b.apgcode));
  }

  /** The parts of a range that have not been done. */
  missing(range: Range): Range[] {
    const gaps: Range[] = [];
    let first = range.first;
    for (let at = Math.max(0, placeOf(this.ranges, range) - 1); at < this.ranges.length; at++) {
      const done = this.ranges[at];
      if (byStart(done, { ...range, first: end(range) }) >= 0) break;
      if (done.seed !== range.seed) continue;
      if (done.first > first) gaps.push({ seed: range.seed, first, count: done.first - first });
      first = Math.max(first, end(done));
    }
    return first < end(range) ? [...gaps, { seed: range.seed, first, count: end(range) - first }] : gaps;
  }

  /** Adds the results of soups that the haul does not have yet. The order of additions makes no difference. */
  add({ ranges, finds, longest }: Contents): void {
    [...ranges].sort(byStart).forEach((range) => this.#addRange(range));
    for (const { apgcode, name, count, samples } of finds) {
      const find = this.#finds.get(apgcode) ?? { apgcode, name, count: 0, samples: [] };
      const kept = find.samples;
      for (const soup of samples) kept.splice(bisector(inOrder).right(kept, soup), 0, soup);
      if (isObject(apgcode)) kept.splice(SAMPLES);
      this.#finds.set(apgcode, { apgcode, name: name ?? find.name, count: find.count + count, samples: kept });
    }
    const soups = [...this.longest, ...longest].sort((a, b) => b.lifespan - a.lifespan || inOrder(a, b));
    this.longest = soups.slice(0, SAMPLES);
  }

  #addRange({ seed, first, count }: Range): void {
    const at = placeOf(this.ranges, { seed, first, count });
    this.ranges.splice(at, 0, { seed, first, count });
    for (const place of [at + 1, at]) {
      const [before, after] = [this.ranges[place - 1], this.ranges[place]];
      if (before && before.seed === after?.seed && end(before) === after.first)
        this.ranges.splice(place - 1, 2, { ...before, count: before.count + after.count });
    }
  }

  addBatch({ seed, first }: Range, { count, finds, longest }: Batch): void {
    this.add({
      ranges: [{ seed, first, count }],
      finds: finds.map((find) => ({ ...find, samples: find.samples.map((number) => ({ seed, number })) })),
      longest: longest.map((soup) => ({ seed, ...soup })),
    });
  }

  /** JSON with a line for each range, find and soup. */
  toString(): string {
    const { rule, symmetry, soups, ranges, finds, longest } = this;
    const head = JSON.stringify({ format: FORMAT, version: VERSION, rule, symmetry, soups }).slice(0, -1);
    const lists = Object.entries({ ranges, finds, longest }).map(
      ([key, items]) => `"${key}":[\n${items.map((item) => JSON.stringify(item)).join(",\n")}\n]`,
    );
    return `${[head, ...lists].join(",\n")}}\n`;
  }

  static parse(text: string): Haul {
    let file;
    try {
      file = JSON.parse(text);
    } catch (cause) {
      throw new Error("This is not a haul, or it is cut short", { cause });
    }
    if (file?.format !== FORMAT) throw new Error("This is not a haul");
    if (file.version > VERSION) throw new Error("This haul was made by a newer Lifeboard than this one");
    const damaged = new Error("This haul is damaged");
    if (file.version !== VERSION || !isText(file.rule) || !isText(file.symmetry) || !isWellFormed(file)) throw damaged;
    const haul = new Haul(file.rule, file.symmetry);
    haul.add(file);
    const overlaps = (range: Range, at: number, all: Range[]): boolean =>
      all[at + 1]?.seed === range.seed && all[at + 1].first < end(range);
    if (haul.ranges.some(overlaps) || haul.soups !== file.soups) throw damaged;
    return haul;
  }
}

const isText = (value: unknown): boolean => typeof value === "string";
const isNatural = (value: number): boolean => Number.isSafeInteger(value) && value >= 0;
const isListOf = <T>(list: T[], test: (item: T) => boolean): boolean =>
  Array.isArray(list) && list.every((item) => item && test(item));

function isWellFormed(file: unknown): boolean {
  const { ranges, finds, longest } = file as Contents;
  const isSoup = ({ seed, number }: Soup): boolean => isText(seed) && isNatural(number);
  const isCode = (code: string): boolean => isText(code) && /^(x[spq]\d+|yl\d+|zz)_\w+$/.test(code);
  const isFind = ({ apgcode, name, count, samples }: Find): boolean =>
    isCode(apgcode) && (name === null || isText(name)) && isNatural(count) && isListOf(samples, isSoup);
  return (
    isListOf(ranges, ({ seed, first, count }) => isText(seed) && [first, count, first + count].every(isNatural)) &&
    isListOf(finds, (find) => isFind(find) && find.samples.length > 0) &&
    isListOf(longest, (soup) => isSoup(soup) && isNatural(soup.lifespan))
  );
}

/**
 * Adds up hauls, which have names for the sake of messages. One whose soups are all in the others is skipped.
 * One that shares only some is refused, since its counts cannot be taken apart.
 */
export function merge(hauls: { name: string; haul: Haul }[]): { sum: Haul; skipped: string[] } {
  const [sum, skipped] = [new Haul(hauls[0].haul.rule, hauls[0].haul.symmetry), [] as string[]];
  for (const { name, haul } of [...hauls].sort((a, b) => b.haul.soups - a.haul.soups)) {
    for (const key of ["rule", "symmetry"] as const) {
      if (haul[key] !== sum[key])
        throw new Error(`${name} has the ${key} ${haul[key]}, but ${hauls[0].name} has ${sum[key]}`);
    }
    const fresh = haul.ranges.flatMap((range) => sum.missing(range)).reduce((all, { count }) => all + count, 0);
    if (fresh === haul.soups) sum.add(haul);
    else if (fresh === 0) skipped.push(name);
    else throw new Error(`${name} shares ${haul.soups - fresh} of its ${haul.soups} soups with other hauls`);
  }
  return { sum, skipped };
}
