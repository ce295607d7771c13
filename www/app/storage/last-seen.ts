// A page that is being left cannot wait for the engine, but can note the generation that it had reached.
// The next visit runs the saved board to there.

const VERSION = "1";

const name = (key: string): string => `lifeboard:${key}`;

/** Where storage is blocked or full, the autosave says so. */
function quietly<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export function noteGeneration(key: string, stamp: string, generation: bigint): void {
  quietly(() => localStorage.setItem(name(key), [VERSION, stamp, generation].join(" ")));
}

/** Removes the note, and gives its generation if the board has not been edited since. */
export function takeGeneration(key: string, stamp?: string): string | undefined {
  return quietly(() => {
    const [version, noted, generation] = localStorage.getItem(name(key))?.split(" ") ?? [];
    if (version) localStorage.removeItem(name(key));
    return version === VERSION && noted === stamp && /^\d+$/.test(generation) ? generation : undefined;
  });
}
