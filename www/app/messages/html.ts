// Fetches the page's language, and translates the HTML, which is written in English.
import { all } from "../dom.js";
import { pageLanguage } from "./languages.js";
import { speak, translated } from "./messages.js";

const ATTRIBUTES = ["aria-label", "title", "placeholder", "label", "data-key"];

function translateElement(element: HTMLElement): void {
  for (const name of ATTRIBUTES) {
    const value = element.getAttribute(name);
    if (value) element.setAttribute(name, translated(value));
  }
  for (const node of element.childNodes) {
    if (node instanceof Text)
      node.data = node.data.replace(/\S(.*\S)?/s, (words) => translated(words.replace(/\s+/g, " ")));
  }
}

/** If the catalogue cannot be fetched, the page stays in English. */
export async function translatePage(): Promise<void> {
  const language = pageLanguage();
  if (language === "en") return;
  const response = await fetch(new URL(`${language}.ftl`, import.meta.url)).catch(() => undefined);
  if (!response?.ok) return;
  speak(language, await response.text());
  document.documentElement.lang = language;
  all("body :not(kbd, noscript)").forEach(translateElement);
}
