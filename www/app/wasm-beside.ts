// The page's wasm is a file beside its script. It is gzipped already, and more tightly than a host would do it, under a
// name that no host takes for a reason to unpack it.
import { gunzip } from "../package/internal/gunzip.js";
import { t } from "./messages/messages.js";

/** Without it the page is as incomplete as without that script. */
export async function wasmBytes(): Promise<ArrayBuffer> {
  const response = await fetch(new URL("./engine.bin", import.meta.url)).catch(() => undefined);
  if (response?.ok) return gunzip(await response.blob());
  document.querySelector("script[src^=release]")?.dispatchEvent(new Event("error"));
  throw new Error(t("engine-not-fetched"));
}
