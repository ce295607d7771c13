// The package carries its wasm inside a module, packed and then in base64, which costs 1% on the wire.
// A separate file would have to be found: bundlers move the module away from it, Node cannot fetch
// it, and a Content-Security-Policy that allows a script need not allow a fetch.
import base64 from "#wasm-packed";

/** The embed engine is packed with xz, which is a fifth smaller. The full one is gzipped, which is quicker to unpack. */
export async function wasmBytes(): Promise<ArrayBuffer> {
  const text = atob(base64);
  const packed = new Blob([new Uint8Array(text.length).map((_, at) => text.charCodeAt(at))]).stream();
  // The library is in this same script. It is imported late because it fails to load where there are no streams.
  const unpacked = IS_EMBED_BUILD
    ? new (await import("xz-decompress")).XzReadableStream(packed)
    : packed.pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked).arrayBuffer();
}
