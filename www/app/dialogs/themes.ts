import { effect } from "@preact/signals-core";
import { all } from "../dom.js";
import type { Page } from "../page.js";

export function startThemes({ editor }: Page): void {
  const [choices, look] = [all<HTMLInputElement>("input[name=theme]"), editor.watch("look")];
  for (const choice of choices) {
    const setTheme = { theme: choice.value, hasTrails: "trails" in choice.dataset };
    choice.addEventListener("change", () => editor.send({ setTheme }));
  }
  effect(() => {
    // A theme that this release lacks is shown as the one that follows the system.
    const theme = choices.some(({ value }) => value === look.value.theme) ? look.value.theme : "";
    for (const choice of choices) choice.checked = choice.value === theme;
    document.documentElement.dataset.theme = theme;
    editor.element.setAttribute("theme", theme);
  });
}
