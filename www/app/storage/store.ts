// Every write that this tab makes to a board's record. No write replaces an edit that the tab has not seen.
import { t } from "../messages/messages.js";
import { deleteMany, randomId, setMany, transact } from "./database.js";
import { claim, MOMENT, type Release, withLock } from "./locks.js";
import { allKeys, newKey, partKey, readAll, readListed } from "./records.js";
import { asSummary, type Parts, shelfOf, VERSION, type Whole } from "./shapes.js";

/** How many boards that were only looked at are kept, and how many unlisted ones. The visitor's own are all kept. */
export const MOST_SEEN = 30;

function put(objects: IDBObjectStore, key: string, summary: Whole["summary"], parts: Partial<Parts>): void {
  for (const [part, value] of Object.entries(parts)) objects.put(value, partKey(part, key));
  objects.put({ ...summary, version: VERSION }, key);
}

export class Store {
  /** For each board that this tab has had open, the stamp that its record had when the tab last opened or wrote it. */
  readonly stamps = new Map<string, string>();
  readonly #locks = new Map<string, Release>();

  /** Locks a board until `release`, unless another tab has it. Gives whether this tab now holds the lock. */
  async hold(key: string, patience = MOMENT): Promise<boolean> {
    const release = this.#locks.has(key) ? undefined : await claim(key, patience);
    if (release) this.#locks.set(key, release);
    return this.#locks.has(key);
  }

  release(key: string): void {
    this.#locks.get(key)?.();
    this.#locks.delete(key);
  }

  /**
   * Locks a board and writes it. `changed` has the parts that differ from the record's. Gives false, and writes nothing,
   * if another tab has the board open or has edited it.
   */
  async write(key: string, { summary, parts }: Whole, changed: Partial<Parts>): Promise<boolean> {
    if (!(await this.hold(key))) return false;
    const isWritten = await transact(key, (stored, objects) => {
      const isAsSeen = this.stamps.has(key) && asSummary(stored)?.stamp === this.stamps.get(key);
      if (stored !== undefined && !isAsSeen) return false;
      // A record that is absent has no parts, and one of version 1 has its pattern inside the summary.
      put(objects, key, summary, Object(stored).version >= 2 ? changed : parts);
      return true;
    });
    if (isWritten) this.stamps.set(key, summary.stamp);
    return isWritten;
  }

  /** Adds a board that no tab has open. If the key is in use, its record is left as it is. */
  add({ summary, parts }: Whole, key = newKey()): Promise<void> {
    return transact(key, (stored, objects) => {
      if (stored === undefined) put(objects, key, summary, parts);
    });
  }

  /** Adds boards under new keys: all of them or, if storage fails, none. */
  addAll(boards: Whole[]): Promise<void> {
    const recordsOf = ({ summary, parts }: Whole, key: string): [string, unknown][] => [
      ...Object.entries(parts).map(([part, value]): [string, unknown] => [partKey(part, key), value]),
      [key, { ...summary, version: VERSION }],
    ];
    return setMany(boards.flatMap((board) => recordsOf(board, newKey())));
  }

  /** Names a board that no tab has open. That makes it the visitor's own, wherever it came from. */
  rename(key: string, name: string): Promise<void> {
    return withLock(key, t("board-open-elsewhere"), async () => {
      const stamp = randomId();
      const old = await transact(key, (stored, objects) => {
        const summary = asSummary(stored);
        if (summary) objects.put({ ...(stored as object), name, origin: "own", stamp }, key);
        return summary;
      });
      if (!old) throw new Error(t("board-deleted-elsewhere"));
      if (this.stamps.get(key) === old.stamp) this.stamps.set(key, stamp);
    });
  }

  /** Deletes a board that no tab has open, and gives what it held. */
  remove(key: string): Promise<Whole> {
    return withLock(key, t("board-open-elsewhere"), async () => {
      const whole = await readListed(key);
      await deleteMany(allKeys(key));
      return whole;
    });
  }

  /** Deletes the oldest of the boards that are not the visitor's own. */
  async prune(): Promise<void> {
    const entries = await readAll();
    for (const shelf of ["seen", "unlisted"]) {
      const old = entries.filter(([, summary]) => summary && shelfOf(summary) === shelf).slice(MOST_SEEN);
      for (const [key] of old) {
        const release = this.#locks.has(key) ? undefined : await claim(key);
        if (release) await deleteMany(allKeys(key)).finally(release);
      }
    }
  }
}
