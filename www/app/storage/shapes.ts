// What a stored board is made of, and how one of any version is read.
import type { Guide, Look, Origin, SavedBoard } from "../editor/types.js";

export const VERSION = 3;

const ORIGINS: Origin[] = ["own", "link", "example", "soup", "copy"];

export type Summary = SavedBoard["summary"] & {
  /** Changes with each edit, so that no tab writes over an edit that it has not seen. */
  stamp: string;
  savedAt: number;
  /** The number that a board with no name is known by, or 0. */
  number: number;
};

export interface Parts {
  /** The present cells as RLE or Macrocell, with the rule and the generation. */
  pattern: string;
  /** The starting cells, in the same form. Version 1 did not keep them. */
  start?: string;
  /** The cells after each edit, or `null` if there were too many edits to keep. */
  edits?: string[] | null;
}
export const PARTS = ["pattern", "start", "edits"] as const;

export interface Whole {
  summary: Summary;
  parts: Parts;
}

type Fields = Record<string, unknown>;

const TEXTS = ["name", "rule", "generation", "furthest", "population", "view", "speed", "picture", "stamp"] as const;

export const isText = (value: unknown): value is string => typeof value === "string";

/** Version 1 had the pattern in the record, and neither a start nor a picture. */
function fromVersion1(old: Fields): Fields | undefined {
  if (!isText(old.pattern) || typeof old.savedAt !== "number") return undefined;
  const unknown = { rule: "", generation: "", furthest: "", population: "", picture: "", number: 0 };
  const origin = old.fromLink === true ? "link" : "own";
  return { ...unknown, origin, stamp: String(old.savedAt), isBlank: /^x = 0, y = 0,/m.test(old.pattern), ...old };
}

function upgrade(stored: Fields): Fields | undefined {
  if (stored.version === 1) return fromVersion1(stored);
  if (stored.version === 2) return { ...stored, furthest: stored.generation };
  return stored.version === VERSION ? stored : undefined;
}

/** A guide that cannot be read is left out, since its board is whole without it. */
function asGuide(value: unknown): Guide | null {
  const { kind, step, done, name } = Object(value) as Fields;
  const isStep = typeof step === "number" && Number.isInteger(step) && step >= 0;
  if (kind === "tour" && isStep && Array.isArray(done)) return { kind, step, done: done.map(Boolean) };
  if (kind === "showpiece" && isText(name)) return { kind, name };
  return kind === "rule-example" ? { kind } : null;
}

/** A lens is off unless it is said to be on. */
export function asLook(theme: unknown, lenses: unknown): Look {
  const { why, ages, follow, names } = Object(lenses) as Fields;
  return {
    theme: isText(theme) ? theme : "",
    lenses: { why: why === true, ages: ages === true, follow: follow === true, names: names === true },
  };
}

export function asSummary(value: unknown): Summary | undefined {
  const fields = upgrade(Object(value) as Fields);
  if (!fields || !TEXTS.every((name) => isText(fields[name]))) return undefined;
  const { savedAt, number, isBlank, generation, furthest, population } = fields;
  const origin = ORIGINS.find((origin) => origin === fields.origin);
  const isTime = typeof savedAt === "number" && !Number.isNaN(new Date(savedAt).getTime());
  if (!origin || !isTime || !/^\d*$/.test(`${generation}${furthest}${population}`)) return undefined;
  const texts = Object.fromEntries(TEXTS.map((name) => [name, fields[name]])) as Pick<Summary, (typeof TEXTS)[number]>;
  return {
    ...texts,
    origin,
    savedAt,
    number: Number.isSafeInteger(number) ? (number as number) : 0,
    isBlank: isBlank === true,
    guide: asGuide(fields.guide),
    look: fields.look ? asLook(Object(fields.look).theme, Object(fields.look).lenses) : null,
  };
}

/** Reads a board from one object that has both its summary's fields and its parts. */
export function asWhole(value: unknown): Whole | undefined {
  const [summary, { pattern, start, edits = null }] = [asSummary(value), Object(value) as Fields];
  const hasEdits = edits === null || (Array.isArray(edits) && edits.every(isText));
  if (!summary || !isText(pattern) || !(start === undefined || isText(start)) || !hasEdits) return undefined;
  return { summary, parts: { pattern, start, edits } };
}

/**
 * Yours lists every board of the visitor's own, and the latest of those that were only looked at. Unlisted boards are
 * kept only for reloading.
 */
export function shelfOf({ origin, isBlank, name }: SavedBoard["summary"]): "own" | "seen" | "unlisted" {
  if (origin === "copy" || (isBlank && !name)) return "unlisted";
  return origin === "own" ? "own" : "seen";
}
