// The Theme dialog, and giving the page and its board the theme that is chosen.
import { effect } from "@preact/signals-core";
import { all, make, onClick } from "../dom.js";
import type { Page } from "../page.js";

const GUN = `24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!`;

/** What the samples show. Trails are at their best on a gun, and a pentadecathlon leaves room for a grid. */
const WITH_TRAILS = { pattern: GUN, view: "-2 -2 40 20", loop: "1800", speed: "16", trails: "" };
const PLAIN = { pattern: "2bo4bo$2ob4ob2o$2bo4bo!", view: "-3 -3 16 9", speed: "4" };

/** A living board in the theme of a radio button. As any board does, it stays still under reduced motion. */
function sampleOf({ value, dataset }: HTMLInputElement): HTMLElement {
  const shown = "trails" in dataset ? WITH_TRAILS : PLAIN;
  return make("life-board", { ...shown, theme: value, autoplay: "", readonly: "", inert: "", "aria-hidden": "true" });
}

export function startThemes({ editor, dialogs }: Page): void {
  const [choices, look] = [all<HTMLInputElement>("input[name=theme]"), editor.watch("look")];
  for (const choice of choices) {
    // An example's look is checked without being the preference, and choosing a checked button fires no `change`.
    const choose = (): void =>
      editor.send({ setTheme: { theme: choice.value, hasTrails: "trails" in choice.dataset } });
    onClick(choice, choose);
    choice.addEventListener("keydown", ({ key }) => key === " " && choice.checked && choose());
  }

  // Each sample is a board in the engine, so they exist only while the dialog is open.
  const removeSamples = (): void => all("#themes life-board").forEach((sample) => sample.remove());
  const dialog = dialogs.onOpen("themes", () => {
    removeSamples();
    for (const choice of choices) choice.before(sampleOf(choice));
  });
  dialog.addEventListener("close", () => dialog.open || removeSamples());

  effect(() => {
    // A theme that this release lacks is shown as the one that follows the system.
    const theme = choices.some(({ value }) => value === look.value.theme) ? look.value.theme : "";
    for (const choice of choices) choice.checked = choice.value === theme;
    document.documentElement.dataset.theme = theme;
    editor.element.setAttribute("theme", theme);
  });
}
