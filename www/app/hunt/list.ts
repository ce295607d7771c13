// A list of entries that changes while it is being used.
import { createElement, ExternalLink } from "lucide";
import { make, onClick, setText } from "../dom.js";
import { t } from "../messages/messages.js";
import type { Entry } from "./entries.js";

interface Row {
  item: HTMLElement;
  update(entry: Entry): void;
}

type Open = (entry: Entry) => void;

function newRow(entry: Entry, open: Open): Row {
  const [title, detail, count] = [make("b"), make("small"), make("span", { class: "count" })];
  const button = make("button", { class: "entry" }, entry.picture(), make("span", {}, title, detail), count);
  button.title = t("hunt-open-soup", { title: entry.title });
  onClick(button, () => open(entry));
  const item = make("li", {}, button);
  if (entry.link) {
    const name = t("hunt-on-catagolue", { title: entry.title });
    const link = { href: entry.link, target: "_blank", rel: "noreferrer", title: name, "aria-label": name };
    item.append(make("a", link, createElement(ExternalLink, { "aria-hidden": "true" })));
  }
  return {
    item,
    update(latest) {
      entry = latest;
      setText(title, entry.title);
      setText(detail, entry.detail);
      setText(count, entry.count);
    },
  };
}

export class List {
  readonly #element: HTMLElement;
  readonly #open: Open;
  #rows = new Map<string, Row>();

  constructor(element: HTMLElement, open: Open) {
    [this.#element, this.#open] = [element, open];
  }

  /** While a hunt runs, rows keep their places under the pointer and the focus, and only their numbers change. */
  show(entries: Entry[], isRunning: boolean): void {
    for (const entry of entries) this.#rows.get(entry.key)?.update(entry);
    const isInUse = this.#element.matches(matchMedia("(hover)").matches ? ":hover, :focus-within" : ":focus-within");
    if (isRunning && isInUse) return;
    const rows = new Map(entries.map((entry) => [entry.key, this.#rows.get(entry.key) ?? newRow(entry, this.#open)]));
    for (const [key, { item }] of this.#rows) if (!rows.has(key)) item.remove();
    this.#rows = rows;
    [...rows.values()].forEach(({ item, update }, at) => {
      update(entries[at]);
      if (this.#element.children[at] !== item) this.#element.insertBefore(item, this.#element.children[at] ?? null);
    });
  }
}
