// What the `backdrop` attribute does outside the engine: it keeps the board from the visitor, starts and stops it,
// and has it shown cheaply.
import { type Attributes, reducedMotion } from "./attributes.js";
import type { Lifecycle } from "./lifecycle.js";
import { Magnifier } from "./magnifier.js";
import type { Stage } from "./stage.js";

export class Backdrop {
  /** Whether the page's code has paused the board, which then waits for it to call `play()`. */
  isPausedByPage = false;

  readonly #element: HTMLElement;
  readonly #attributes: Attributes;
  readonly #life: Lifecycle;
  readonly #stage: Stage;
  #magnifier: Magnifier | undefined;
  readonly #reducedMotion = reducedMotion();
  #wasReduced = this.#reducedMotion.matches;

  constructor(element: HTMLElement, attributes: Attributes, life: Lifecycle, stage: Stage) {
    [this.#element, this.#attributes, this.#life, this.#stage] = [element, attributes, life, stage];
  }

  /** Takes up the attribute, which has just been added or removed. */
  update(): void {
    const { isBackdrop, autoplays } = this.#attributes;
    for (const part of this.#element.shadowRoot?.children ?? []) {
      part.toggleAttribute("inert", isBackdrop);
      if (isBackdrop) part.setAttribute("aria-hidden", "true");
      else part.removeAttribute("aria-hidden");
    }
    const magnifier = (this.#magnifier ??= new Magnifier(this.#stage.surface));
    this.#stage.show = (scene) => (isBackdrop ? magnifier.show(scene) : magnifier.showOnSurface(scene));
    this.isPausedByPage = false;
    if (!this.#life.hasBegun) return;
    this.#life.applyOption("backdrop");
    this.#life.running = autoplays;
  }

  /** Makes sure that the surface has the whole of the last frame, which a backdrop shows on another canvas. */
  paintSurface(): void {
    if (this.#stage.shown) this.#magnifier?.showOnSurface(this.#stage.shown.scene);
  }

  /** Follows the visitor's preference for reduced motion, while the element is in a document. */
  watch(): void {
    this.#reducedMotion.addEventListener("change", this.#followPreference);
    this.#followPreference();
  }

  unwatch(): void {
    this.#reducedMotion.removeEventListener("change", this.#followPreference);
  }

  readonly #followPreference = (): void => {
    const [wasReduced, isReduced] = [this.#wasReduced, this.#reducedMotion.matches];
    this.#wasReduced = isReduced;
    if (isReduced !== wasReduced && this.#attributes.isBackdrop && this.#life.hasBegun)
      this.#life.running = !isReduced && !this.isPausedByPage;
  };
}
