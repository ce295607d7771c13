// The choice of language, in Help. A change reloads the page, which keeps everything but undo.
import { byId } from "../dom.js";
import { saveAndReload } from "../late.js";
import { chooseLanguage, chosenLanguage, LANGUAGES } from "../messages/languages.js";
import { t } from "../messages/messages.js";
import type { Page } from "../page.js";

/** Each language is listed by its own name for itself. */
function optionFor(language: string): HTMLOptionElement {
  const name = new Intl.DisplayNames(language, { type: "language" }).of(language) ?? language;
  return Object.assign(new Option(name[0].toLocaleUpperCase(language) + name.slice(1), language), { lang: language });
}

export function startLanguage(page: Page): void {
  const select = byId("language", "select");
  select.append(new Option(t("language-of-browser"), ""), ...LANGUAGES.map(optionFor));
  select.value = chosenLanguage();
  select.addEventListener("change", () => {
    try {
      chooseLanguage(select.value);
      saveAndReload(page);
    } catch {
      page.dialogs.close();
      page.notices.complain(t("storage-blocked"));
    }
  });
}
