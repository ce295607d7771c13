// Narrowing the catalogue by period, speed and size.
import { signal } from "@preact/signals-core";
import type { Shelves } from "../dialogs/shelves.js";
import { bind, bindAttribute, byId, make, onClick } from "../dom.js";
import { t } from "../messages/messages.js";
import { describeListedSpeed } from "../messages/objects.js";
import type { Entry } from "./entry.js";

type Chosen = Shelves["filters"];

interface Filter {
  /** The option that an entry comes under, if any, and that option's place among the others. */
  optionOf: (entry: Entry) => [option: string, place: number] | undefined;
  wordsFor: (option: string) => string;
}

/** The greatest population of each size but the last. */
const SIZES = [10, 30, 100, 1000];

function sizeWords(size: number): string {
  if (size === 0) return t("filter-size-smallest", { most: SIZES[0] });
  if (size === SIZES.length) return t("filter-size-largest", { over: SIZES[size - 1] });
  return t("filter-size-between", { least: SIZES[size - 1] + 1, most: SIZES[size] });
}

const numbered = (number: number): [string, number] => [String(number), number];

/** The filters by id, which is also the id of the message that names each. */
const FILTERS: Record<string, Filter> = {
  "filter-period": {
    optionOf: ({ period }) => (period ? numbered(period) : undefined),
    wordsFor: (period) => t("entry-period", { period: Number(period) }),
  },
  "filter-speed": {
    optionOf: ({ speed, period = 1, moves = [] }) =>
      speed ? [speed, period / Math.max(...moves.map(Math.abs))] : undefined,
    wordsFor: describeListedSpeed,
  },
  "filter-size": {
    optionOf: ({ population }) => numbered(SIZES.filter((most) => population > most).length),
    wordsFor: (size) => sizeWords(Number(size)),
  },
};

export function passes(entry: Entry, chosen: Chosen["value"]): boolean {
  return Object.entries(chosen).every(([id, option]) => !option || FILTERS[id].optionOf(entry)?.[0] === option);
}

/** The words for the options that are chosen. */
export function chosenWords(chosen: Chosen["value"]): string[] {
  return Object.entries(FILTERS).flatMap(([id, { wordsFor }]) => (chosen[id] ? [wordsFor(chosen[id])] : []));
}

function selectFor(id: string, entries: Entry[], chosen: Chosen): HTMLSelectElement {
  const { optionOf, wordsFor } = FILTERS[id];
  const places = new Map(entries.map(optionOf).filter((option) => option !== undefined));
  const options = [...places].sort((a, b) => a[1] - b[1]).map(([option]) => new Option(wordsFor(option), option));
  const select = make("select", { "aria-label": t(id) }, new Option(t(id), ""), ...options);
  select.addEventListener("change", () => (chosen.value = { ...chosen.value, [id]: select.value }));
  bind(
    () => chosen.value[id] ?? "",
    (option) => (select.value = option),
  );
  return select;
}

/** Puts the filters beside the search field. Where there is no room for them, a button unfolds them. */
export function startFilters(entries: Entry[], chosen: Chosen): void {
  const isUnfolded = signal(false);
  const toggle = make("button", { id: "refine-toggle", class: "outlined", "aria-controls": "refine" }, t("filters"));
  onClick(toggle, () => (isUnfolded.value = !isUnfolded.value));
  bindAttribute(toggle, "aria-expanded", () => isUnfolded.value);
  const selects = Object.keys(FILTERS).map((id) => selectFor(id, entries, chosen));
  byId("search").after(toggle, make("div", { id: "refine", role: "group", "aria-label": t("filters") }, ...selects));
}
