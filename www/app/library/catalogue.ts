// The catalogue in Patterns: a short chosen shelf at first, and a list once anything is asked for.
import { count } from "../../package/internal/numbers.js";
import { ALL, chooseShelf, onBrowse, type Wish } from "../dialogs/shelves.js";
import { byId, make, onClick } from "../dom.js";
import { counted, type Entry, LIFEWIKI } from "./entry.js";
import { Filters } from "./filters.js";
import { KINDS } from "./kinds.js";
import { wikiLink } from "./opening.js";
import { forgetPictures } from "./picture.js";
import { searchOf } from "./search.js";
import { SHOWPIECES } from "./showpieces.js";
import { tileOf } from "./tile.js";

/** A list grows by this many as its end comes near. */
const PAGE = 24;

const library = byId("library");
const scroller = library.parentElement as HTMLElement;

function link(text: string, action: () => unknown): HTMLElement {
  const button = make("button", { class: "link" }, text);
  onClick(button, action);
  return button;
}

function shelf(title: string, meaning: string, beside: HTMLElement[], ...content: HTMLElement[]): HTMLElement {
  const heading = make("h3", {}, title, make("span", { class: "hint" }, meaning));
  return make("section", {}, make("div", { class: "heading" }, heading, ...beside), ...content);
}

class Catalogue {
  readonly #entries: Entry[];
  readonly #filters: Filters;
  readonly #tally = make("span", { role: "status" });
  readonly #shelves = make("div", { id: "shelves" });
  #search: ((query: string) => Entry[]) | undefined;
  #nearEnd: IntersectionObserver | undefined;
  #wish: Wish = { kind: ALL, query: "" };

  constructor(entries: Entry[]) {
    this.#entries = entries;
    this.#filters = new Filters(entries, () => this.show());
    const credit = [" · Credit: ", wikiLink(LIFEWIKI, "LifeWiki"), "'s contributors"];
    library.replaceChildren(make("p", { id: "credit", class: "hint" }, this.#tally, ...credit), this.#shelves);
  }

  show({ kind, query, isAfresh } = this.#wish): void {
    this.#wish = { kind, query };
    if (isAfresh) this.#filters.clear();
    const isAsked = kind !== ALL || query !== "" || this.#filters.chosen.length > 0;
    const found = (query ? (this.#search ??= searchOf(this.#entries))(query) : this.#entries).filter(
      (entry) => [ALL, entry.kind].includes(kind) && this.#filters.admits(entry),
    );
    const hadFocus = this.#shelves.contains(document.activeElement);
    forgetPictures();
    this.#nearEnd?.disconnect();
    this.#tally.textContent = counted(found.length, "pattern");
    this.#shelves.replaceChildren(...(isAsked ? [this.#list(found)] : this.#chosenShelves()));
    scroller.scrollTop = 0;
    if (hadFocus) this.#shelves.querySelector<HTMLElement>(".entry")?.focus({ preventScroll: true });
  }

  #chosenShelves(): HTMLElement[] {
    const tiles = (names: string[], style: string): HTMLElement => {
      const entries = names.flatMap((name) => this.#entries.filter((entry) => entry.name === name));
      return make("ul", { class: style }, ...entries.map(tileOf));
    };
    const showpieces = tiles(Object.keys(SHOWPIECES), "tiles showpieces");
    const kinds = Object.entries(KINDS).map(([kind, { meaning, chosen }]) => {
      const total = this.#entries.filter((entry) => entry.kind === kind).length;
      const all = link(`See all ${count(total)}`, () => chooseShelf(kind));
      all.append(make("span", { class: "unseen" }, ` under ${kind}`));
      return shelf(kind, meaning, [all], tiles(chosen, "tiles"));
    });
    return [shelf("Showpieces", "Famous builds, each with a guide.", [], showpieces), ...kinds];
  }

  #list(found: Entry[]): HTMLElement {
    const [{ kind, query }, { chosen }] = [this.#wish, this.#filters];
    const pages = make("div");
    const addPage = (): void => {
      const from = PAGE * pages.children.length;
      pages.append(make("ul", { class: "tiles page" }, ...found.slice(from, from + PAGE).map(tileOf)));
      more.hidden = from + PAGE >= found.length;
      // Observing it afresh tells whether it is still near, as it is in a tall window.
      nearEnd.disconnect();
      nearEnd.observe(more);
    };
    const more = link("Show more", addPage);
    const nearEnd = new IntersectionObserver((seen) => seen.at(-1)?.isIntersecting && addPage(), {
      root: scroller,
      rootMargin: "600px",
    });
    this.#nearEnd = nearEnd;
    addPage();

    const clear = link("Clear filters", () => (this.#filters.clear(), this.show()));
    const title = found.length === 0 ? "No pattern matches that" : kind !== ALL ? kind : query ? "Best matches" : "All";
    const meaning = chosen.join(" · ") || (KINDS[kind]?.meaning ?? "");
    const help = found.length === 0 && !meaning ? "Try a name, a discoverer, an apgcode, “p30 gun” or “c/4”." : meaning;
    return shelf(title, help, chosen.length > 0 ? [clear] : [], pages, more);
  }
}

export function startCatalogue(entries: Entry[]): void {
  const catalogue = new Catalogue(entries);
  onBrowse((wish) => catalogue.show(wish));
}
