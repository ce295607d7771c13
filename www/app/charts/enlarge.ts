// A chart's figure can be enlarged, to lie over the foot of the board.
import { signal } from "@preact/signals-core";
import { all, bindAttribute, bindClass, onClick } from "../dom.js";

/** The one figure that is enlarged. */
const enlarged = signal<HTMLElement | undefined>(undefined);

export function startEnlarging(figure: HTMLElement): void {
  const [[button], isEnlarged] = [all("[data-enlarges]", figure), (): boolean => enlarged.value === figure];
  bindClass(figure, "enlarged", isEnlarged);
  bindAttribute(button, "aria-pressed", isEnlarged);
  onClick(button, () => (enlarged.value = isEnlarged() ? undefined : figure));
  document.addEventListener("keydown", ({ key }) => key === "Escape" && isEnlarged() && (enlarged.value = undefined));
}
