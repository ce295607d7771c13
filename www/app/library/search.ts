// Finding patterns by name, discoverer or apgcode, or by phrases such as "p30 gun" and "c/4".
import MiniSearch from "minisearch";
import { type Entry, shelvesOf } from "./entry.js";
import { SHOWPIECES } from "./showpieces.js";

const APGCODE = /x[spq]\d+_\w*/;
const SPEED = /(?:\(\d+,\d+\)|\d*)c\/\d+/;
const TERM = new RegExp(`${APGCODE.source}|${SPEED.source}|[\\p{L}\\p{N}]+`, "gu");
/** A period or a speed is a whole number: p3 is not the start of p30. */
const EXACT = new RegExp(`^(p\\d+|${SPEED.source})$`);
const FILLERS = ["a", "an", "the", "by", "of", "with"];

/** The share of a word's letters that may be wrong. */
const SLIPS = 0.34;

function termsOf(text: string): string[] {
  const plain = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, "")
    .replace(/\b(?:period|p)[\s-]*(?=\d)/g, "p")
    .replace(/(?<=\d,)\s+(?=\d)/g, "");
  return plain.match(TERM) ?? [];
}

/** So that "die hard" and "diehard" are one name. */
const joined = (text: string): string => termsOf(text).join("");

const joinedNames = ({ name, aliases = [] }: Entry): string[] => [name, ...aliases].map(joined);

/** The field's word for each kind of part. */
const PARTS = { eats: "eater", turns: "reflector", conducts: "Herschel conduit", converts: "converter" };

function factsOf(entry: Entry): unknown[] {
  const { period, speed, moves: [dx, dy] = [0, 0], does } = entry;
  const isKnightship = dx !== 0 && [Math.abs(dx / dy), Math.abs(dy / dx)].includes(2);
  return [shelvesOf(entry), period && `p${period}`, speed, isKnightship && "knightship", does && PARTS[does]];
}

const FIELDS: Record<string, { boost: number; of: (entry: Entry) => unknown[] }> = {
  name: { boost: 3, of: ({ name, aliases, also }) => [name, aliases, also] },
  facts: { boost: 2, of: factsOf },
  codes: { boost: 1, of: (entry) => [joinedNames(entry), entry.apgcode] },
  by: { boost: 1, of: ({ by }) => [by] },
  hook: { boost: 1, of: ({ name }) => [SHOWPIECES[name]?.hook] },
};

/** Gives a function that lists the entries that have every word of a query, the best first. */
export function searchOf(entries: Entry[]): (query: string) => Entry[] {
  const index = new MiniSearch<number>({
    fields: Object.keys(FIELDS),
    extractField: (at, field) => (field === "id" ? at : FIELDS[field].of(entries[at]).flat().filter(Boolean).join(" ")),
    tokenize: termsOf,
  });
  index.addAll([...entries.keys()]);

  const prefix = (term: string): boolean => !EXACT.test(term);
  const isMisspelt = (term: string): boolean => /^\p{L}{4,}$/u.test(term) && !index.search(term, { prefix }).length;
  const boost = Object.fromEntries(Object.entries(FIELDS).map(([field, { boost }]) => [field, boost]));

  return (query) => {
    const terms = termsOf(query);
    const telling = terms.filter((term) => !FILLERS.includes(term));
    const words = (telling.length > 0 ? telling : terms).map((term) => term.replace(/(?<=^\p{L}{2,}[^s\d])s$/u, ""));
    const whole = joined(query);
    const queries = [
      { queries: words, combineWith: "AND" as const },
      { queries: [whole], tokenize: (term: string) => [term], fields: ["codes"], fuzzy: false, prefix: false },
    ];
    const results = index.search(
      { queries, combineWith: "OR" },
      { boost, prefix, fuzzy: (term) => isMisspelt(term) && SLIPS },
    );
    // Before the score comes being the very thing asked for, and then being one that has a sentence of ours.
    const rank = (entry: Entry): number =>
      [...joinedNames(entry), entry.apgcode].includes(whole) ? 2 : Number(Boolean(entry.about));
    const found = results.map(({ id }) => entries[id]).map((entry) => ({ entry, rank: rank(entry) }));
    return found.sort((a, b) => b.rank - a.rank).map(({ entry }) => entry);
  };
}
