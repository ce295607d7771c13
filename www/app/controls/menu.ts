// On a phone the menu folds away behind the More button.
import { signal } from "@preact/signals-core";
import { all, bindAttribute, bindClass, byId } from "../dom.js";
import type { Page } from "../page.js";

export function startMenu({ editor }: Page): void {
  const [menu, more] = [byId("menu"), byId("more")];
  const isUnfolded = signal(false);
  bindAttribute(more, "aria-expanded", () => isUnfolded.value);
  bindClass(menu, "unfolded", () => isUnfolded.value);

  document.addEventListener("click", ({ target, detail }) => {
    // Zooming takes several clicks, so its buttons leave the menu open.
    if ((target as Element).closest("#menu .zoom")) return;
    isUnfolded.value = more.contains(target as Node) && !isUnfolded.value;
    if (isUnfolded.value && detail === 0) all("button", menu)[0].focus();
  });
  // A drag on the board makes no click.
  editor.element.addEventListener("pointerdown", () => (isUnfolded.value = false));
  document.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || !isUnfolded.value) return;
    if (menu.contains(document.activeElement)) more.focus();
    isUnfolded.value = false;
  });
}
