import type { Entry } from "./entry.js";

let entries: Promise<Entry[]> | undefined;

async function read(): Promise<Entry[]> {
  const response = await fetch(new URL("catalogue.json", import.meta.url));
  if (!response.ok) throw new Error(`catalogue.json: ${response.status}`);
  return (await response.json()) as Entry[];
}

/** Fetches the catalogue the first time that it is called, and again after a failure. */
export function fetchEntries(): Promise<Entry[]> {
  return (entries ??= read().catch((error: unknown) => ((entries = undefined), Promise.reject(error))));
}
