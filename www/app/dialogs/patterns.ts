// Patterns: the visitor's own, and the catalogue, which is fetched when this is first opened.
import { byId, make, messageOf, onClick } from "../dom.js";
import { late, saveAndReload } from "../late.js";
import { fetchEntries } from "../library/fetched.js";
import { t } from "../messages/messages.js";
import type { Page } from "../page.js";
import { Shelves } from "./shelves.js";
import { startYours } from "./yours.js";

/** The dialog opens at a search when the part that is asked for is this, followed by the query. */
const SEARCH = "search:";

/** Gives whether the catalogue came. A notice would be behind the dialog, so a failure is told in the catalogue's place. */
async function fetchCatalogue(page: Page, shelves: Shelves): Promise<boolean> {
  const library = byId("library");
  library.replaceChildren(make("p", { class: "hint" }, t("catalogue-fetching")));
  try {
    const parts = Promise.all([import("../library/catalogue.js"), fetchEntries()]);
    const [{ startCatalogue }, entries] = await late(page, parts);
    startCatalogue(page, shelves, entries);
    return true;
  } catch (error) {
    const reload = make("button", { class: "outlined" }, t("offer-reload"));
    onClick(reload, () => saveAndReload(page));
    library.replaceChildren(make("p", { class: "error", role: "alert" }, messageOf(error)), reload);
    return false;
  }
}

/** Opens Patterns at what a name or an apgcode finds, or else at the showpieces. */
export function showInCatalogue(page: Page, query = ""): void {
  page.dialogs.show("patterns", SEARCH + query);
}

export function startPatterns(page: Page): void {
  const shelves = new Shelves();
  const yours = startYours(page, shelves);
  let isCatalogueAskedFor = false;
  page.dialogs.onOpen("patterns", (part) => {
    if (part?.startsWith(SEARCH)) shelves.searchCatalogue(part.slice(SEARCH.length));
    if (!isCatalogueAskedFor) void fetchCatalogue(page, shelves).then((hasCome) => (isCatalogueAskedFor = hasCome));
    isCatalogueAskedFor = true;
    return yours.prepare(part === "yours");
  });
}
