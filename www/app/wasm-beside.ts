// The page's wasm is a file beside its script. It is packed with xz, a fifth smaller than a host's gzip would make it,
// and is unpacked as it arrives. index.html starts the download.
import { XzReadableStream } from "xz-decompress";
import { t } from "./messages/messages.js";

/** Without it the page is as incomplete as without that script. */
export async function wasmBytes(): Promise<ArrayBuffer> {
  const response = await fetch(new URL("./engine.bin", import.meta.url)).catch(() => undefined);
  if (response?.ok && response.body) return new Response(new XzReadableStream(response.body)).arrayBuffer();
  document.querySelector("script[src^=release]")?.dispatchEvent(new Event("error"));
  throw new Error(t("no-engine"));
}
