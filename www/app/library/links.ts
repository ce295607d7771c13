import { make } from "../dom.js";

/** A link that opens in another tab, so that the board stays in this one. */
export function wikiLink(address: string, ...content: (Node | string)[]): HTMLAnchorElement {
  return make("a", { href: address, target: "_blank", rel: "noopener" }, ...content);
}
