// What the bundler makes.

/** Changes with the engine and with the code that talks to it. */
declare const RELEASE: string;

declare module "#wasm-gzipped" {
  const base64: string;
  export default base64;
}

declare module "*.css" {
  const text: string;
  export default text;
}

/** Changes with the commands, the frames and the way that they are called. */
declare const PROTOCOL: string;
/** Whether this script carries the embed engine, and the address of its worker from beside it. */
declare const IS_EMBED_BUILD: boolean;
declare const WORKER: string;
