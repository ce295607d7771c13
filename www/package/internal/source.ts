/** Converts a pattern's text or buffer to the bytes that the engine takes. */
export function sourceBytes(source: unknown): Uint8Array {
  if (typeof source === "string") return new TextEncoder().encode(source);
  if (source instanceof ArrayBuffer) return new Uint8Array(source);
  if (ArrayBuffer.isView(source)) return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  throw new TypeError("A pattern must be a string or a Uint8Array");
}

export async function fetchSource(address: string, signal: AbortSignal): Promise<Uint8Array> {
  const response = await fetch(address, { signal }).catch((cause: unknown) => {
    throw new Error(`Could not fetch ${address}. If it is on another site, that site must allow it with CORS.`, {
      cause,
    });
  });
  if (!response.ok) throw new Error(`Could not fetch ${address}: the server answered ${response.status}`);
  return sourceBytes(await response.arrayBuffer());
}

/** Converts a list of states to the bytes that the engine takes. A plain list must hold only numbers from 0 to 255. */
export function stateBytes(states: unknown): Uint8Array {
  if (states instanceof Uint8Array) return states;
  const list = Array.isArray(states) || ArrayBuffer.isView(states) ? Array.from(states as number[]) : undefined;
  if (!list?.every((state) => Number.isInteger(state) && state >= 0 && state < 256))
    throw new TypeError("States must be a Uint8Array, or a list of whole numbers from 0 to 255");
  return Uint8Array.from(list);
}
