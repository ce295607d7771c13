import type { Format } from "./index.js";
import { Shadow } from "./internal/shadow.js";
import { fetchSource, sourceBytes } from "./internal/source.js";
import { Stage, stages } from "./internal/stage.js";

/** The attributes of `<life-board>`. Any may change at any time. */
export interface LifeBoardAttributes {
  /** A pattern in any format. It wins over `src`, `random` and the element's text, in that order. */
  pattern?: string;
  /** The address of a pattern file, gzipped or not. */
  src?: string;
  /** The rule and board, such as `B36/S23` or `B3/S23:T64,64`. It overrides the pattern's own. */
  rule?: string;
  /** Generations a second, or `max`. It is 16 if not given. */
  speed?: number | string;
  /** Starts from a soup of this density, from 0 to 1. */
  random?: number | string;
  /** Runs once loaded, unless the visitor prefers reduced motion. */
  autoplay?: boolean | "";
  /** Shows a bar of buttons. */
  controls?: boolean | "";
  /** The visitor cannot change the cells. */
  readonly?: boolean | "";
  /** Without one, it follows the system's light or dark setting. */
  theme?: "light" | "dark" | "paper" | "cornflower";
}

const PATTERN_ATTRIBUTES = ["pattern", "src", "random"];

// On a server there is no DOM, and importing this does nothing.
const Base: typeof HTMLElement = globalThis.HTMLElement ?? Object;

/**
 * `<life-board>`: Conway's Game of Life in one tag. It fires two events, and neither bubbles:
 *
 * - `change`, at most once a frame, when the cells, the generation, the rule or `running` has changed;
 * - `error`, an `ErrorEvent`, when a pattern, rule or address is bad or the board has had to stop.
 */
export class LifeBoard extends Base {
  static readonly observedAttributes: string[] = [
    ...PATTERN_ATTRIBUTES,
    "rule",
    "speed",
    "autoplay",
    "controls",
    "readonly",
    "theme",
  ];

  /** Resolves once the first pattern, or its error, is drawn. Rejects if the engine cannot start. */
  readonly ready: Promise<void>;

  readonly #stage = new Stage();
  readonly #shadow = new Shadow(this, this.#stage);
  readonly #text = new MutationObserver(() => this.#sourceAttribute() ?? this.#reload());
  #settleReady: (outcome: Promise<void>) => void = () => {};
  /** Loads and method calls take effect one after another. */
  #queue: Promise<unknown> = Promise.resolve();
  #pending = 0;
  /** Stops the load of a pattern that the attributes no longer ask for. */
  #loading: AbortController | undefined;
  /** The cells of a board that has left the document, and so the engine. */
  #parked: string | undefined;
  /** What `play` or `pause` asked for while the board was closed or loading. */
  #wantsToRun: boolean | undefined;

  constructor() {
    super();
    this.ready = new Promise((resolve) => (this.#settleReady = resolve));
    this.ready.catch(() => {});
    stages.set(this, this.#stage);
    this.#stage.on("failure", (error) => this.#fail(error));
    this.#stage.on("loss", (error) => this.#fail(error));
    let told: unknown[] = [];
    this.#stage.on("frame", ({ generation, revision, running }) => {
      const [before, now] = [told, [generation, revision, running]];
      told = now;
      if (now.some((value, at) => value !== before[at])) this.dispatchEvent(new Event("change"));
    });
  }

  /** Whether the clock is on. A running board still rests while nobody can see it. */
  get running(): boolean {
    return this.#wantsToRun ?? this.#stage.running;
  }

  /** The generation, as last drawn. */
  get generation(): bigint {
    return this.#stage.shown?.generation ?? 0n;
  }

  /** How many cells are not in state 0, as last drawn. */
  get population(): bigint {
    return this.#stage.shown?.population ?? 0n;
  }

  play(): void {
    this.#setRunning(true);
  }

  /** Stops the clock. A long `step` stops too, where it is. */
  pause(): void {
    this.#setRunning(false);
  }

  /** Advances this many generations, and resolves once they are drawn. */
  step(generations: number | bigint = 1): Promise<void> {
    return this.#enqueue(async () => void (await this.#stage.run("step", generations)));
  }

  /**
   * Opens a pattern in any format. One that names no rule takes the `rule` attribute.
   * If it is bad, this rejects and the board stays as it was.
   */
  load(source: string | Uint8Array): Promise<void> {
    return this.#enqueue(async () => {
      await this.#stage.run("load", sourceBytes(source), this.#rule(), false);
      this.#shadow.message = "";
    });
  }

  /** Writes the board's pattern. */
  serialize(format: Format = "rle"): Promise<string> {
    return this.#enqueue(() => this.#stage.ask("serialize", String(format)));
  }

  connectedCallback(): void {
    this.#stage.watch();
    this.#text.observe(this, { childList: true, characterData: true, subtree: true });
    this.#open();
  }

  disconnectedCallback(): void {
    this.#stage.unwatch();
    this.#text.disconnect();
    // A board that is only being moved is back before this.
    setTimeout(() => this.#parkIfUnused());
  }

  attributeChangedCallback(name: string, before: string | null, value: string | null): void {
    if (before === value) return;
    this.#shadow.configure(this.#flag("controls"), this.#flag("readonly"));
    if (!this.#loading) return;
    const rule = this.#rule();
    if (name === "theme") this.#stage.restyle();
    else if (name === "speed") this.#attempt(() => this.#stage.ask("setSpeed", this.#speed()));
    else if (name === "autoplay") this.#setRunning(this.#autoplays());
    else if (name === "rule" && rule && !this.#shadow.message) this.#attempt(() => this.#stage.run("setRule", rule));
    else if (name === "rule" || PATTERN_ATTRIBUTES.includes(name)) this.#reload();
  }

  /** Frameworks that know nothing of the element write `autoplay="false"`. */
  #flag(name: string): boolean {
    return this.hasAttribute(name) && this.getAttribute(name) !== "false";
  }

  #autoplays(): boolean {
    return this.#flag("autoplay") && !matchMedia("(prefers-reduced-motion: reduce)").matches;
  }

  #rule(): string | undefined {
    return this.getAttribute("rule")?.trim() || undefined;
  }

  #speed(): number | undefined {
    const speed = this.getAttribute("speed");
    return speed?.trim().toLowerCase() === "max" ? Infinity : Number(speed) || undefined;
  }

  #sourceAttribute(): string | undefined {
    return PATTERN_ATTRIBUTES.find((name) => (name === "random" ? this.#flag(name) : this.getAttribute(name)?.trim()));
  }

  #setRunning(running: boolean): void {
    if (this.#stage.isOpen && this.#wantsToRun === undefined) this.#stage.setRunning(running);
    else this.#wantsToRun = running;
  }

  #fail(error: Error): void {
    if (this.#shadow.message === error.message) return;
    if (!this.#stage.fillsPage) this.#shadow.message = error.message;
    this.dispatchEvent(new ErrorEvent("error", { error, message: error.message }));
  }

  #chain<T>(task: () => Promise<T>): Promise<T> {
    this.#pending++;
    const done = this.#queue.then(task);
    this.#queue = done.catch(() => {}).then(() => (this.#pending--, this.#parkIfUnused()));
    return done;
  }

  #enqueue<T>(task: () => Promise<T>): Promise<T> {
    this.#open();
    return this.#chain(task);
  }

  #attempt(task: () => Promise<unknown>): void {
    this.#enqueue(task).catch((error: Error) => this.#fail(error));
  }

  #open(): void {
    if (!this.#stage.isOpen && this.#pending === 0) this.#reload(this.#parked);
  }

  /** Loads `parked`, or else what the attributes ask for. */
  #reload(parked?: string): void {
    const isFirst = !this.#loading;
    this.#loading?.abort();
    const { signal } = (this.#loading = new AbortController());
    if (this.#stage.isOpen) this.#stage.send("cancel");
    this.#wantsToRun ??= isFirst ? this.#autoplays() : this.#stage.running;
    this.#parked = undefined;

    const loaded = this.#chain(async () => {
      // While the page is being parsed, the element's text may not be all there.
      if (document.readyState === "loading")
        await new Promise((parsed) => addEventListener("DOMContentLoaded", parsed, { once: true }));
      if (signal.aborted) return;
      this.#shadow.message = "";
      if (!this.#stage.isOpen) await this.#stage.ask("setSpeed", this.#speed());
      try {
        await (parked === undefined ? this.#loadAttributes(signal) : this.#stage.run("load", sourceBytes(parked)));
      } catch (error) {
        if (!signal.aborted) this.#fail(error as Error);
      }
      if (signal.aborted) return;
      this.#stage.setRunning(this.#wantsToRun ?? false);
      this.#wantsToRun = undefined;
    });
    loaded.then(
      () => signal.aborted || this.#settleReady(loaded),
      (error: Error) => (this.#fail(error), this.#settleReady(loaded)),
    );
  }

  async #loadAttributes(signal: AbortSignal): Promise<void> {
    const name = this.#sourceAttribute();
    const value = (name ? this.getAttribute(name) : this.textContent) ?? "";
    const source =
      name === "src"
        ? await fetchSource(value, signal)
        : sourceBytes(name === "random" || !value.trim() ? "x = 0, y = 0" : value);
    if (name === undefined && !value.trim() && this.#stage.fillsPage) return this.#stage.refresh();
    await this.#stage.run("load", source, this.#rule(), true);
    if (name !== "random") return;
    const density = /^(true)?$/.test(value)
      ? 0.5
      : value.endsWith("%")
        ? Number(value.slice(0, -1)) / 100
        : Number(value);
    if (!(density >= 0 && density <= 1)) throw new RangeError(`random is a density from 0 to 1, not "${value}"`);
    await this.#stage.run("fillAtRandom", density, true);
  }

  #parkIfUnused(): void {
    if (this.isConnected || this.#pending > 0 || !this.#stage.isOpen) return;
    void this.#chain(async () => {
      const parked = await this.#stage.ask("serialize", "macrocell").catch(() => undefined);
      if (this.isConnected || this.#pending > 1) return;
      // A board that shows an error has nothing worth keeping, and will read its attributes again.
      [this.#parked, this.#wantsToRun] = [this.#shadow.message ? undefined : parked, this.running];
      this.#stage.close();
    });
  }
}

/* eslint-disable @typescript-eslint/no-namespace -- JSX types can only be extended through their namespaces. */

/** What JSX accepts for `<life-board>`: its attributes, and any that all elements have. */
export type LifeBoardProps = LifeBoardAttributes & { [attribute: string]: unknown };

declare global {
  interface HTMLElementTagNameMap {
    "life-board": LifeBoard;
  }
  namespace JSX {
    interface IntrinsicElements {
      "life-board": LifeBoardProps;
    }
  }
  // React 19 reads its own namespace, which its types also publish as this global.
  namespace React.JSX {
    interface IntrinsicElements {
      "life-board": LifeBoardProps;
    }
  }
}

if (globalThis.customElements && !customElements.get("life-board")) customElements.define("life-board", LifeBoard);
