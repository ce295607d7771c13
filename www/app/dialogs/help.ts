import { all, make } from "../dom.js";

function square(cells: boolean[]): HTMLElement {
  return make("span", { class: "square" }, ...cells.map((live) => make("i", { class: live ? "live" : "" })));
}

/** Draws each rule's 3x3 square, and then its middle cell a generation on. */
export function startHelp(): void {
  // On a phone the lists of keys stay folded.
  for (const keys of all<HTMLDetailsElement>("#help details")) keys.open = matchMedia("(pointer: fine)").matches;
  for (const rule of all("#life-rules li")) {
    const cells = [...(rule.dataset.square ?? "")].map((cell) => cell === "o");
    const lives = rule.dataset.next === "o";
    const next = cells.map((live, at) => (at === 4 ? lives : live));
    rule.prepend(make("span", { class: "picture", "aria-hidden": "true" }, square(cells), "→", square(next)));
  }
}
