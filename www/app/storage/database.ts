// The IndexedDB database that holds everything kept in this browser. docs/formats.md lists its records.
import * as idb from "idb-keyval";
import { t } from "../messages/messages.js";

let store: idb.UseStore | undefined;

async function using<T>(use: (store: idb.UseStore) => Promise<T>): Promise<T> {
  try {
    return await use((store ??= idb.createStore("lifeboard", "records")));
  } catch (cause) {
    // The next try opens the database afresh.
    store = undefined;
    const isFull = cause instanceof DOMException && cause.name === "QuotaExceededError";
    throw new Error(t(isFull ? "storage-full" : "storage-blocked"), { cause });
  }
}

/** Opens the database ahead of need. If that fails, so will its first real use, which says so. */
export function openDatabase(): void {
  getMany([]).catch(() => {});
}

export const randomId = (): string => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

export function getMany(keys: string[]): Promise<unknown[]> {
  return using((store) => idb.getMany(keys, store));
}

/** The key and value of every record whose key matches. */
export async function getMatching(pattern: RegExp): Promise<[string, unknown][]> {
  const keys = (await using(idb.keys)).map(String).filter((key) => pattern.test(key));
  const values = await getMany(keys);
  return keys.flatMap((key, at): [string, unknown][] => (values[at] === undefined ? [] : [[key, values[at]]]));
}

export function deleteMany(keys: string[]): Promise<void> {
  return using((store) => idb.delMany(keys, store));
}

/** Writes many records in one transaction. */
export function setMany(records: [string, unknown][]): Promise<void> {
  return using((store) => idb.setMany(records, store));
}

/** Reads one record and lets `act` write, all in one transaction. Gives what `act` returns. */
export function transact<T>(key: string, act: (stored: unknown, objects: IDBObjectStore) => T): Promise<T> {
  const run = async (objects: IDBObjectStore): Promise<T> => {
    const outcome = act(await idb.promisifyRequest(objects.get(key)), objects);
    await idb.promisifyRequest(objects.transaction);
    return outcome;
  };
  return using((store) => store("readwrite", run));
}
