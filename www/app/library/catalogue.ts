// The catalogue in Patterns: a few chosen patterns from each shelf at first, and a list once anything is asked for.
import { effect } from "@preact/signals-core";
import { ALL, shelfName, type Shelves, YOURS } from "../dialogs/shelves.js";
import { byId, make, onClick } from "../dom.js";
import { t } from "../messages/messages.js";
import type { Page } from "../page.js";
import { type Entry, LIFEWIKI, shelvesOf } from "./entry.js";
import { chosenWords, passes, startFilters } from "./filters.js";
import { KINDS } from "./kinds.js";
import { wikiLink } from "./links.js";
import { Pictures } from "./picture.js";
import { searchOf } from "./search.js";
import { SHOWPIECES } from "./showpieces.js";
import { tileOf } from "./tile.js";

/** A list grows by this many as its end comes near. */
const PAGE = 24;

function link(text: string, action: () => unknown): HTMLElement {
  const button = make("button", { class: "link" }, text);
  onClick(button, action);
  return button;
}

function section(title: string, meaning: string, beside: HTMLElement[], ...content: HTMLElement[]): HTMLElement {
  const heading = make("h3", {}, title, make("span", { class: "hint" }, meaning));
  return make("section", {}, make("div", { class: "heading" }, heading, ...beside), ...content);
}

const meaningOf = (shelf: string): string => (shelf === ALL ? "" : t(`${KINDS[shelf].message}-meaning`));

class Catalogue {
  readonly #page: Page;
  readonly #shelves: Shelves;
  readonly #entries: Entry[];
  readonly #pictures = new Pictures();
  readonly #scroller = byId("library").parentElement as HTMLElement;
  readonly #tally = make("span", { role: "status" });
  readonly #sections = make("div", { id: "shelves" });
  #search: ((query: string) => Entry[]) | undefined;
  #nearEnd: IntersectionObserver | undefined;

  constructor(page: Page, shelves: Shelves, entries: Entry[]) {
    [this.#page, this.#shelves, this.#entries] = [page, shelves, entries];
    const [before, after] = t("catalogue-credit", { link: "\0" }).split("\0");
    const credit = [" · ", before, wikiLink(LIFEWIKI, t("lifewiki")), after];
    byId("library").replaceChildren(make("p", { id: "credit", class: "hint" }, this.#tally, ...credit), this.#sections);
  }

  /** Draws what the shelves' signals ask for. */
  draw(): void {
    const hadFocus = this.#sections.contains(document.activeElement);
    this.#pictures.forget();
    this.#nearEnd?.disconnect();
    const shelf = this.#shelves.shelf.value;
    if (shelf === YOURS) return this.#sections.replaceChildren();

    const [query, filters] = [this.#shelves.query.value, this.#shelves.filters.value];
    const matches = query ? (this.#search ??= searchOf(this.#entries))(query) : this.#entries;
    const found = matches.filter((entry) => [ALL, ...shelvesOf(entry)].includes(shelf) && passes(entry, filters));
    const options = chosenWords(filters);
    const isAsked = shelf !== ALL || query !== "" || options.length > 0;
    this.#tally.textContent = t("catalogue-count", { count: found.length });
    this.#sections.replaceChildren(...(isAsked ? [this.#list(found, shelf, query, options)] : this.#chosenPatterns()));
    this.#scroller.scrollTop = 0;
    if (hadFocus) this.#sections.querySelector<HTMLElement>(".entry")?.focus({ preventScroll: true });
  }

  #tiles(entries: Entry[], style: string): HTMLElement {
    return make("ul", { class: style }, ...entries.map((entry) => tileOf(this.#page, entry, this.#pictures)));
  }

  #chosenPatterns(): HTMLElement[] {
    const named = (names: string[]): Entry[] =>
      names.flatMap((name) => this.#entries.filter((entry) => entry.name === name));
    const showpieces = this.#tiles(named(Object.keys(SHOWPIECES)), "tiles showpieces");
    const kinds = Object.entries(KINDS).map(([kind, { chosen }]) => {
      const count = this.#entries.filter((entry) => shelvesOf(entry).includes(kind)).length;
      const all = link(t("catalogue-see-all", { count }), () => (this.#shelves.shelf.value = kind));
      all.append(make("span", { class: "unseen" }, " ", t("catalogue-see-all-shelf", { shelf: shelfName(kind) })));
      return section(shelfName(kind), meaningOf(kind), [all], this.#tiles(named(chosen), "tiles"));
    });
    return [section(t("shelf-showpieces"), t("shelf-showpieces-meaning"), [], showpieces), ...kinds];
  }

  /** `options` are the words for the chosen filters. */
  #list(found: Entry[], shelf: string, query: string, options: string[]): HTMLElement {
    const pages = make("div");
    let shown = 0;
    const addPage = (): void => {
      pages.append(this.#tiles(found.slice(shown, shown + PAGE), "tiles page"));
      shown += PAGE;
      more.hidden = shown >= found.length;
      // Observing the button afresh tells whether it is still near, as it is in a tall window.
      nearEnd.disconnect();
      nearEnd.observe(more);
    };
    const more = link(t("catalogue-show-more"), addPage);
    const nearEnd = new IntersectionObserver((seen) => seen.at(-1)?.isIntersecting && addPage(), {
      root: this.#scroller,
      rootMargin: "600px",
    });
    this.#nearEnd = nearEnd;
    addPage();

    const clear = link(t("filters-clear"), () => (this.#shelves.filters.value = {}));
    const title = shelf === ALL && query ? t("catalogue-best-matches") : shelfName(shelf);
    const meaning = options.join(" · ") || meaningOf(shelf) || (found.length === 0 ? t("catalogue-search-help") : "");
    const beside = options.length > 0 ? [clear] : [];
    if (query && shelf !== ALL) beside.push(link(t("catalogue-search-all"), () => (this.#shelves.shelf.value = ALL)));
    return section(found.length === 0 ? t("catalogue-no-match") : title, meaning, beside, pages, more);
  }
}

export function startCatalogue(page: Page, shelves: Shelves, entries: Entry[]): void {
  const catalogue = new Catalogue(page, shelves, entries);
  startFilters(entries, shelves.filters);
  effect(() => catalogue.draw());
}
