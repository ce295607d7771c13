// A page that is being left cannot wait for the engine, but can note the generation that it had reached, the end
// of its timeline and its speed. The next visit runs the saved board to there.
import type { Frame } from "../../package/internal/host.js";

/** Notes from earlier releases have only the generation. */
interface LastSeen {
  generation: string;
  furthest?: string;
  speed?: string;
}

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

export function noteLastSeen(key: string, stamp: string, { generation, furthest, speed }: Frame): void {
  const fields = [VERSION, stamp, generation, furthest, speed === Infinity ? "max" : speed];
  quietly(() => localStorage.setItem(name(key), fields.join(" ")));
}

/** Removes the note, and gives it if the board has not been edited since. */
export function takeLastSeen(key: string, stamp?: string): LastSeen | undefined {
  return quietly(() => {
    const [version, noted, ...fields] = localStorage.getItem(name(key))?.split(" ") ?? [];
    if (version) localStorage.removeItem(name(key));
    const [generation, furthest, speed] = fields;
    const isReadable = version === VERSION && /^\d+( \d+ (max|\d+(\.\d+)?))?$/.test(fields.join(" "));
    return isReadable && noted === stamp ? { generation, furthest, speed } : undefined;
  });
}
