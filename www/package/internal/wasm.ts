// Compiles the engine once for the page, however many boards and universes there are.
import initBindings from "#bindings";
import { wasmBytes } from "#wasm-bytes";

/** `(module (func (result v128) (i8x16.splat (i32.const 0))))` */
const USES_SIMD = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11];

let compiled: Promise<WebAssembly.Module> | undefined;
let instantiating: Promise<void> | undefined;
let instantiated = false;

async function compileNow(): Promise<WebAssembly.Module> {
  if (typeof WebAssembly !== "object" || !WebAssembly.validate(new Uint8Array(USES_SIMD))) {
    throw new Error(
      "Lifeboard needs WebAssembly with SIMD, which this browser lacks or has turned off. " +
        "It runs in Chrome and Edge from version 111, Firefox from 115, and Safari from 16.4.",
    );
  }
  // This is tried before the engine is unpacked, which may itself take WebAssembly.
  await WebAssembly.compile(new Uint8Array(USES_SIMD)).catch((cause: unknown) => {
    throw new Error(
      "Lifeboard could not start WebAssembly. If this page has a Content-Security-Policy, " +
        "its script-src must include 'wasm-unsafe-eval'.",
      { cause },
    );
  });
  return WebAssembly.compile(await wasmBytes());
}

export function compile(): Promise<WebAssembly.Module> {
  return (compiled ??= compileNow());
}

/** Makes the bindings usable on this thread. */
export function instantiate(): Promise<void> {
  return (instantiating ??= compile().then(async (module) => {
    await initBindings({ module_or_path: module });
    instantiated = true;
  }));
}

export function isInstantiated(): boolean {
  return instantiated;
}
