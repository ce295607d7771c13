// The library of patterns, with its search.
import { focusBoard, stage } from "../board.js";
import { dialog } from "../chrome.js";
import { all, byId, make, onClick, thumbnail } from "../dom.js";
import { open, paste } from "../files.js";
import { iconButton } from "../icons.js";
import { creditOf, type Entry, factOf, LIBRARY, sourceOf } from "../library/library.js";
import { showYours, startYours } from "./yours.js";

const [ALL, YOURS] = ["All", "Yours"];
const KINDS = [...new Set(LIBRARY.map((entry) => entry.kind))];

const [element, search] = [byId("patterns", "dialog"), byId("search", "input")];
let chosen = ALL;

const searchable = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}\s]/gu, "");

function use(source: string, asStamp: boolean): void {
  element.close();
  if (asStamp) focusBoard();
  stage.report(asStamp ? paste(source, true) : open(source));
}

function tile(entry: Entry): HTMLElement {
  const source = sourceOf(entry);
  const words = make("span", {}, make("b", {}, entry.name), make("span", { class: "sentence" }, entry.about));
  words.append(make("small", {}, [factOf(entry), creditOf(entry)].filter(Boolean).join(" · ")));
  const button = make("button", { class: "entry" }, thumbnail(source), words);
  onClick(button, () => use(source, false));
  const stamp = iconButton("stamp", `Stamp ${entry.name}`, () => use(source, true));
  return make(
    "li",
    { "data-words": searchable(`${entry.name} ${entry.kind} ${entry.also ?? ""} ${entry.by ?? ""} ${entry.about}`) },
    button,
    stamp,
  );
}

function filter(): void {
  const words = searchable(search.value).split(/\s+/);
  for (const chip of all("#kinds button")) chip.setAttribute("aria-pressed", String(chip.textContent === chosen));
  for (const item of all("#patterns [data-words]"))
    item.hidden = !words.every((word) => searchable(item.dataset.words ?? "").includes(word));
  for (const section of all("#library section")) {
    section.hidden = ![ALL, section.dataset.kind].includes(chosen) || all("li:not([hidden])", section).length === 0;
  }
  byId("yours").hidden = chosen !== YOURS;
  byId("no-match").hidden = chosen === YOURS || all("#library section:not([hidden])").length > 0;
}

function shelf(kind: string): HTMLElement {
  const tiles = make("ul", { class: "tiles" }, ...LIBRARY.filter((entry) => entry.kind === kind).map(tile));
  return make("section", { "data-kind": kind }, make("h3", {}, kind), tiles);
}

export function startPatterns(): void {
  dialog("patterns", async () => {
    if (!byId("library").hasChildNodes()) byId("library").append(...KINDS.map(shelf));
    filter();
    await showYours();
  });
  for (const kind of [ALL, YOURS, ...KINDS]) {
    onClick(byId("kinds").appendChild(make("button", {}, kind)), () => {
      chosen = kind;
      filter();
    });
  }
  search.addEventListener("input", filter);
  startYours(use, filter);
}
