// What the `backdrop` attribute does outside the engine: it keeps the board from the visitor, and starts and stops it.
import { type Attributes, reducedMotion } from "./attributes.js";
import type { Lifecycle } from "./lifecycle.js";

export class Backdrop {
  /** Whether the page's code has paused the board, which then waits for it to call `play()`. */
  isPausedByPage = false;

  readonly #element: HTMLElement;
  readonly #attributes: Attributes;
  readonly #life: Lifecycle;
  readonly #reducedMotion = reducedMotion();
  #wasReduced = this.#reducedMotion.matches;

  constructor(element: HTMLElement, attributes: Attributes, life: Lifecycle) {
    [this.#element, this.#attributes, this.#life] = [element, attributes, life];
  }

  /** Takes up the attribute, which has just been added or removed. */
  update(): void {
    const { isBackdrop, autoplays } = this.#attributes;
    for (const part of this.#element.shadowRoot?.children ?? []) {
      part.toggleAttribute("inert", isBackdrop);
      if (isBackdrop) part.setAttribute("aria-hidden", "true");
      else part.removeAttribute("aria-hidden");
    }
    this.isPausedByPage = false;
    if (!this.#life.hasBegun) return;
    this.#life.applyOption("backdrop");
    this.#life.running = autoplays;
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
