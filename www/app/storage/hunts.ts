// The hunts' records. Each hunt has one of its own, which is written only under the lock of the same name.
import { Haul } from "../../package/internal/search/haul.js";
import { getMany, getMatching, randomId, transact } from "./database.js";
import { isText } from "./shapes.js";

const VERSION = 2;

/** A haul, and the seed whose soups are added to it. */
export interface Hunt {
  key: string;
  seed: string;
  haul: Haul;
  savedAt: number;
}

export const newHuntKey = (): string => `hunt:${randomId()}`;

export function toHuntRecord({ seed, haul, savedAt }: Hunt): object {
  return { version: VERSION, seed, haul: String(haul), savedAt };
}

/** Reads a hunt's record. Version 1 had no time. */
export function asHunt(key: string, value: unknown): Hunt | undefined {
  const { version, seed, haul, savedAt } = Object(value);
  if (![1, VERSION].includes(version) || !isText(seed) || !isText(haul)) return undefined;
  try {
    return { key, seed, haul: Haul.parse(haul), savedAt: Number.isFinite(savedAt) ? savedAt : 0 };
  } catch {
    return undefined;
  }
}

/** The hunts, the most recently saved first, and how many more there are that cannot be read. */
export async function readHunts(): Promise<{ hunts: Hunt[]; unreadable: number }> {
  // Version 1 kept a single hunt, under the key "hunt".
  const records = await getMatching(/^hunt(:|$)/);
  const hunts = records.flatMap(([key, value]) => asHunt(key, value) ?? []).sort((a, b) => b.savedAt - a.savedAt);
  return { hunts, unreadable: records.length - hunts.length };
}

export async function readHunt(key: string): Promise<Hunt | undefined> {
  return asHunt(key, (await getMany([key]))[0]);
}

/** Gives false, and writes nothing, if a newer Lifeboard has written to the hunt's record. */
export function writeHunt(hunt: Hunt): Promise<boolean> {
  return transact(hunt.key, (stored, objects) => {
    if (Object(stored).version > VERSION) return false;
    objects.put(toHuntRecord(hunt), hunt.key);
    return true;
  });
}
