/** The page's wasm is the file that Trunk puts beside its script. */
export async function wasmBytes(): Promise<ArrayBuffer> {
  const response = await fetch(new URL("./lifeboard_bg.wasm", import.meta.url));
  if (!response.ok) throw new Error(`Lifeboard could not fetch its engine: the server answered ${response.status}.`);
  return response.arrayBuffer();
}
