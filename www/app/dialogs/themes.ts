import { effect } from "@preact/signals-core";
import { all } from "../dom.js";
import type { Page } from "../page.js";

export function startThemes({ editor, preferences: { theme } }: Page): void {
  const choices = all<HTMLInputElement>("input[name=theme]");
  for (const choice of choices) choice.addEventListener("change", () => (theme.value = choice.value));
  effect(() => {
    // A stored theme that this release lacks is shown as the first, which follows the system.
    const chosen = choices.find(({ value }) => value === theme.value) ?? choices[0];
    chosen.checked = true;
    document.documentElement.dataset.theme = chosen.value;
    editor.element.setAttribute("theme", chosen.value);
  });
}
