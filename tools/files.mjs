// Listing files, and naming them by their content.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export function filesIn(folder) {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return entries.map((entry) => join(entry.parentPath, entry.name)).sort();
}

/** A short name that changes when any of the files does. */
export function fingerprint(files) {
  const hash = files.reduce((hash, file) => hash.update(readFileSync(file)), createHash("sha256"));
  return hash.digest("hex").slice(0, 10);
}
