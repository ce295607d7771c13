// What the Patterns dialog is asked to show: a shelf, a search and the catalogue's filters.
import { batch, computed, signal } from "@preact/signals-core";
import { bind, bindAttribute, bindClass, byId, make, onClick, showWhile } from "../dom.js";
import { KINDS } from "../library/kinds.js";
import { t } from "../messages/messages.js";

export const [ALL, YOURS] = ["All", "Yours"];

export function shelfName(shelf: string): string {
  return t(shelf === ALL ? "shelf-all" : shelf === YOURS ? "shelf-yours" : KINDS[shelf].message);
}

export class Shelves {
  /** `ALL`, `YOURS` or one of `KINDS`. */
  readonly shelf = signal(ALL);
  /** The option that is chosen in each of the catalogue's filters, by the filter's id. An empty one admits everything. */
  readonly filters = signal<Partial<Record<string, string>>>({});
  /** The search text of the shelf that is shown. Yours has its own, and the catalogue's shelves share another. */
  readonly query = computed(() => this.#search.value.trim());

  readonly #catalogueSearch = signal("");
  readonly #yoursSearch = signal("");

  constructor() {
    for (const shelf of [ALL, YOURS, ...Object.keys(KINDS)]) {
      const chip = byId("kinds").appendChild(make("button", {}, shelfName(shelf)));
      const isChosen = (): boolean => this.shelf.value === shelf;
      onClick(chip, () => (this.shelf.value = shelf));
      bindAttribute(chip, "aria-pressed", isChosen);
      bind(isChosen, (is) => is && chip.scrollIntoView({ block: "nearest", inline: "nearest" }));
    }

    const field = byId("search", "input");
    field.addEventListener("input", () => (this.#search.value = field.value));
    bind(
      () => this.#search.value,
      (text) => field.value === text || (field.value = text),
    );

    showWhile(byId("yours"), () => this.#isAtYours);
    showWhile(byId("library"), () => !this.#isAtYours);
    bindClass(byId("patterns"), "at-yours", () => this.#isAtYours);
  }

  showAllYours(): void {
    batch(() => ([this.#yoursSearch.value, this.shelf.value] = ["", YOURS]));
  }

  /** Searches the whole catalogue, with no filters. An empty query shows the showpieces. */
  searchCatalogue(query: string): void {
    batch(() => ([this.#catalogueSearch.value, this.filters.value, this.shelf.value] = [query, {}, ALL]));
  }

  get #isAtYours(): boolean {
    return this.shelf.value === YOURS;
  }

  get #search(): { value: string } {
    return this.#isAtYours ? this.#yoursSearch : this.#catalogueSearch;
  }
}
