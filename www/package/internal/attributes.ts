// What a <life-board>'s attributes and text ask for.
import type { Args } from "./host.js";
import { fetchSource, sourceBytes } from "./source.js";

/** The attributes that can give the pattern. The first that is present wins. */
export const PATTERN_ATTRIBUTES = ["pattern", "src", "random"];

/** The attributes that say how the pattern is shown. Each wins over the pattern's own script. */
export const OPTION_ATTRIBUTES = ["view", "follow", "loop", "speed", "grid", "cell-shape", "cell-size", "trails"];

/** A backdrop's generations a second and the density of its soup, unless attributes give them. */
const BACKDROP_SPEED = 8;
const BACKDROP_DENSITY = 0.3;

export const reducedMotion = (): MediaQueryList => matchMedia("(prefers-reduced-motion: reduce)");
export const prefersReducedMotion = (): boolean => reducedMotion().matches;

export class Attributes {
  readonly #element: HTMLElement;

  constructor(element: HTMLElement) {
    this.#element = element;
  }

  /**
   * Whether a boolean attribute is on. Frameworks that know nothing of the element write `autoplay="false"` for off.
   */
  flag(name: string): boolean {
    return this.#element.hasAttribute(name) && this.#value(name) !== "false";
  }

  get isBackdrop(): boolean {
    return this.flag("backdrop");
  }

  /** Whether this is a backdrop that starts from a soup because nothing gives it a pattern. */
  get isBareBackdrop(): boolean {
    return this.isBackdrop && !this.#source && !this.#element.textContent.trim();
  }

  get autoplays(): boolean {
    return (this.flag("autoplay") || this.isBackdrop) && !prefersReducedMotion();
  }

  get leavesStartToScript(): boolean {
    return !this.#element.hasAttribute("autoplay");
  }

  get rule(): string | undefined {
    return this.#value("rule") || undefined;
  }

  get speed(): number | undefined {
    const speed = this.#value("speed");
    if (speed.toLowerCase() === "max") return Infinity;
    if (speed && !(Number(speed) > 0)) throw new RangeError(`speed is a number above 0, or max, not "${speed}"`);
    return Number(speed) || (this.isBackdrop ? BACKDROP_SPEED : undefined);
  }

  /** The arguments of the `setOptions` command. A wrong value is passed to `complain`, and counts as absent. */
  options(complain: (error: Error, name: string) => void): Args<"setOptions"> {
    const checked = (name: string, what: string, form: RegExp): string => {
      const value = this.#value(name);
      if (!value || form.test(value)) return value.toLowerCase();
      complain(new RangeError(`${name} is ${what}, not "${value}"`), name);
      return "";
    };
    const view = checked(
      "view",
      `"x y width height" in whole cells`,
      /^-?\d{1,15}[ ,]+-?\d{1,15}([ ,]+[1-9]\d{0,14}){2}$/,
    );
    const loop = checked("loop", "a whole number of generations above 0", /^0*[1-9]\d*$/);
    const grid = checked("grid", "on or off", /^(on|off)$/i);
    const shape = checked("cell-shape", "square or round", /^(square|round)$/i);
    const size = checked("cell-size", "a number of CSS pixels above 0", /^(?=.*[1-9])\d*\.?\d+$/);
    return [
      Float64Array.from(view.match(/-?\d+/g) ?? [], Number),
      this.flag("follow"),
      Number(loop) || undefined,
      Boolean(this.#value("speed")),
      grid ? grid === "on" : undefined,
      shape === "round",
      this.flag("trails"),
      Number(size) || undefined,
      this.isBackdrop,
    ];
  }

  /** A text that changes when, and only when, another pattern is asked for. */
  get signature(): string {
    const value = this.#source ? this.#element.getAttribute(this.#source) : this.#element.textContent;
    return `${this.#source}=${value} ${this.#source === "random" && this.#value("seed")}`;
  }

  get seed(): string {
    return this.#value("seed") || String(Math.random());
  }

  /** The pattern, or `undefined` for a board that starts empty or from a soup. */
  async pattern(signal: AbortSignal): Promise<Uint8Array | undefined> {
    if (this.#source === "src") return fetchSource(this.#value("src"), signal);
    const text = this.#source ? this.#element.getAttribute("pattern") : this.#element.textContent;
    return text?.trim() ? sourceBytes(text) : undefined;
  }

  get density(): number | undefined {
    if (this.#source !== "random") return this.isBareBackdrop ? BACKDROP_DENSITY : undefined;
    const value = this.#value("random");
    if (value === "" || value === "true") return 0.5;
    const density = value.endsWith("%") ? Number(value.slice(0, -1)) / 100 : Number(value);
    if (!(density >= 0 && density <= 1)) throw new RangeError(`random is a density from 0 to 1, not "${value}"`);
    return density;
  }

  /** The attribute that gives the pattern, or none if the element's text does. */
  get #source(): string | undefined {
    return PATTERN_ATTRIBUTES.find((name) => (name === "random" ? this.flag(name) : this.#value(name)));
  }

  #value(name: string): string {
    return this.#element.getAttribute(name)?.trim() ?? "";
  }
}
