// The files that tools/catalogue puts beside the scripts.
import type { Entry } from "./entry.js";

/** Gives a function that fetches a file the first time that it is called, and again after a failure. */
function fetcherOf<T>(file: string): () => Promise<T> {
  let content: Promise<T> | undefined;
  const read = async (): Promise<T> => {
    const response = await fetch(new URL(file, import.meta.url));
    if (!response.ok) throw new Error(`${file}: ${response.status}`);
    return (await response.json()) as T;
  };
  return () => (content ??= read().catch((error: unknown) => ((content = undefined), Promise.reject(error))));
}

export const fetchEntries = fetcherOf<Entry[]>("catalogue.json");
/** The names of Life objects, by apgcode. */
export const fetchNames = fetcherOf<Record<string, string>>("names.json");
