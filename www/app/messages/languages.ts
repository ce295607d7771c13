// Which language the page is in. The choice is in localStorage, since it is needed before anything else is read.

/** The tags of the languages that have a catalogue beside this file. The bundler supplies them. */
declare const TRANSLATIONS: string[];

export const LANGUAGES = ["en", ...TRANSLATIONS];
const [KEY, VERSION] = ["lifeboard-language", "1"];

/** The language that the visitor has chosen, or "" to follow the browser. */
export function chosenLanguage(): string {
  try {
    const [version, language] = localStorage.getItem(KEY)?.split(" ") ?? [];
    return version === VERSION && LANGUAGES.includes(language) ? language : "";
  } catch {
    return "";
  }
}

export function chooseLanguage(language: string): void {
  localStorage.setItem(KEY, `${VERSION} ${language}`);
}

/** The chosen language, or else the first of the browser's that the page speaks. */
export function pageLanguage(): string {
  const base = (tag: string): string => tag.split("-")[0].toLowerCase();
  const spoken = navigator.languages.map((wanted) => LANGUAGES.find((language) => base(language) === base(wanted)));
  return chosenLanguage() || spoken.find(Boolean) || "en";
}
