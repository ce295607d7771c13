// Reading the boards' records, and numbering boards. Every write to a board goes through `Store`.
import { t } from "../messages/messages.js";
import { getMany, getMatching, randomId, transact } from "./database.js";
import { asSummary, asWhole, isText, PARTS, type Summary, type Whole } from "./shapes.js";

/** A board's key and its summary, which is `undefined` if the record cannot be read. */
export type Entry = [string, Summary | undefined];

export const newKey = (): string => `board:${randomId()}`;
export const partKey = (part: string, key: string): string => `${part}:${key}`;
/** The keys of a board's summary and of its parts. */
export const allKeys = (key: string): string[] => [key, ...PARTS.map((part) => partKey(part, key))];

export const newestFirst = ([, a]: Entry, [, b]: Entry): number => (b?.savedAt ?? 0) - (a?.savedAt ?? 0);

/** Every board, the newest first. */
export async function readAll(): Promise<Entry[]> {
  const records = await getMatching(/^(saved|board):/);
  return records.map(([key, value]): Entry => [key, asSummary(value)]).sort(newestFirst);
}

/** Gives `null` if there is no such board, and `undefined` if it cannot be read. */
export async function read(key: string): Promise<Whole | null | undefined> {
  return (await readMany([key]))[0];
}

/** As `read`, for many boards in one transaction. */
export async function readMany(keys: string[]): Promise<(Whole | null | undefined)[]> {
  const values = await getMany(keys.flatMap(allKeys));
  return keys.map((key, at) => {
    const [summary, pattern, start, edits] = values.slice(at * allKeys(key).length);
    return summary === undefined ? null : asWhole({ pattern, start, edits, ...summary });
  });
}

/** Reads a board that was listed a moment ago. */
export async function readListed(key: string): Promise<Whole> {
  return (await read(key)) ?? Promise.reject(new Error(t("board-deleted-elsewhere")));
}

/** The board that a new tab starts from. One that cannot be read is the last resort, so that its owner is told. */
export async function latestKey(): Promise<string | undefined> {
  const entries = await readAll().catch(() => []);
  const canBeLatest = ([, summary]: Entry): unknown => summary && !["link", "copy"].includes(summary.origin);
  return (entries.find(canBeLatest) ?? entries.find(([, summary]) => !summary))?.[0];
}

/** Version 2 kept the rule for new boards in each board's record. Later versions keep it in the settings. */
export async function readChosenRule(key: string | undefined): Promise<string | undefined> {
  const { version, chosenRule } = Object(key && (await getMany([key]))[0]);
  return version === 2 && isText(chosenRule) ? chosenRule : undefined;
}

function changeCount(change: (count: number) => number): Promise<number> {
  return transact("count", (stored, objects) => {
    const count = change(Number(stored) || 0);
    objects.put(count, "count");
    return count;
  });
}

/** Takes so many numbers that no board has, and gives the last of them. */
export const takeNumbers = (many: number): Promise<number> => changeCount((count) => count + many);

export const nextNumber = (): Promise<number> => takeNumbers(1);
/** Makes sure that `nextNumber` gives only numbers above `highest`. */
export const skipNumbers = (highest: number): Promise<number> => changeCount((count) => Math.max(count, highest));
