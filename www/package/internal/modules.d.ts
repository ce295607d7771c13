// The constants and modules that the bundler supplies. See tools/package.mjs.

/** A hash of the engine and of the code that talks to it. */
declare const RELEASE: string;

declare module "#wasm-packed" {
  const base64: string;
  export default base64;
}

declare module "#catalogue" {
  const entries: import("../../app/library/entry.js").Entry[];
  export default entries;
}

declare module "*.css" {
  const text: string;
  export default text;
}

/**
 * A hash of the commands, the frames and the way that they are called. Two releases can work together if theirs agree.
 */
declare const PROTOCOL: string;
/** Whether this script carries the embed engine, and not the full one. */
declare const IS_EMBED_BUILD: boolean;
/** The address of this script's worker, relative to the script. */
declare const WORKER: string;
