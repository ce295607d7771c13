// The catalogue's names for objects that the engine knows only by their apgcodes.
import { fetchNames } from "./fetched.js";

/** Pairs of an apgcode and a name. There are none if they cannot be fetched, since an apgcode is still an answer. */
export function catalogueNames(): Promise<[string, string][]> {
  return fetchNames().then(Object.entries<string>, () => []);
}
