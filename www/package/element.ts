import type { Format } from "./index.js";
import { checkAnnotations } from "./internal/annotations.js";
import { Attributes, PATTERN_ATTRIBUTES, OPTION_ATTRIBUTES } from "./internal/attributes.js";
import { Backdrop } from "./internal/backdrop.js";
import { Lifecycle } from "./internal/lifecycle.js";
import { adoptProperties, reflect } from "./internal/reflection.js";
import { Shadow } from "./internal/shadow.js";
import { stateBytes } from "./internal/source.js";
import { Stage, stages } from "./internal/stage.js";

/**
 * Something drawn among the cells. Its coordinates are cells', and may have fractions: 0, 0 is the middle of that cell.
 * An outline goes round `width` by `height` cells, of which `x`, `y` is the first.
 */
export type Annotation = (
  | { kind: "label"; text: string }
  | { kind: "arrow"; toX: number; toY: number }
  | { kind: "outline"; width: number; height: number }
) & {
  x: number;
  y: number;
  /** A screen reader reads it out. Only a label shows it. */
  text?: string;
  /** The first generation in which it is there. */
  from?: number | bigint;
  /** The last generation in which it is there. */
  to?: number | bigint;
  /** Any CSS colour. */
  color?: string;
};

/** A `life-cell` event. The state is as the click has left it. */
export type LifeCellEvent = CustomEvent<{ x: number; y: number; state: number }>;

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
  /** The cells to show, as `"x y width height"`. Without it the pattern is fitted. */
  view?: string;
  /** Keeps a moving pattern in the middle. */
  follow?: boolean | "";
  /** A running board starts again after so many generations. */
  loop?: number | string;
  /** Any text or number, which makes `random` give the same soup each time. */
  seed?: number | string;
  /** Whether grid lines are drawn between cells that are large enough. */
  grid?: "on" | "off";
  "cell-shape"?: "square" | "round";
  /** Cells are coloured by age, and leave a fading trail. */
  trails?: boolean | "";
  /** CSS pixels a cell, up to 96, in place of fitting. */
  "cell-size"?: number | string;
  /** Decoration: it fills the element, runs by itself and is kept lively. The visitor cannot reach it. */
  backdrop?: boolean | "";
}

const OUTWARDS = { bubbles: true, composed: true };

// On a server there is no DOM, and importing this does nothing.
const Base: typeof HTMLElement = globalThis.HTMLElement ?? Object;

/**
 * `<life-board>`: Conway's Game of Life in one tag.
 *
 * @tagname life-board
 * @fires {Event} change - At most once a frame, when the cells, the generation, the rule or `running` has changed.
 * @fires {Event} life-change - The same as `change`, but it bubbles.
 * @fires {LifeCellEvent} life-cell - A cell has been clicked or tapped. It bubbles.
 * @fires {ErrorEvent} error - A pattern, rule, address or other value is bad, or the board has had to stop.
 * @cssprop --life-cell - The colour of live cells.
 * @cssprop --life-background - The colour of the background.
 * @cssprop --life-grid - The colour of grid lines.
 * @cssprop --life-accent - The colour of the play button, arrows and outlines.
 * @cssprop --life-cursor - The pointer over the canvas.
 * @cssprop --life-age-1 - With `trails`, the colour of a newborn cell, and so on up to `--life-age-4` for the oldest.
 * @cssprop --life-trail-1 - With `trails`, the colour where a cell has just died, fading to `--life-trail-4`.
 * @cssprop --life-sparse - When zoomed out, the colour of a pixel that holds few cells.
 * @cssprop --life-state-1 - The colour of state 1, and so on for any other.
 * @csspart canvas
 * @csspart message - An error.
 * @csspart notice - What the pattern's script asks for and does not get.
 * @csspart controls
 * @csspart status
 * @csspart button
 */
export class LifeBoard extends Base {
  static readonly observedAttributes: string[] = [
    ...PATTERN_ATTRIBUTES,
    ...OPTION_ATTRIBUTES,
    ...["seed", "rule", "autoplay", "controls", "readonly", "theme", "backdrop"],
  ];

  static {
    reflect(this.prototype, this.observedAttributes);
  }

  /** A pattern in any format. @attr */
  declare pattern: string | null;
  /** The address of a pattern file. @attr */
  declare src: string | null;
  /** The rule and board, in place of the pattern's own. @attr */
  declare rule: string | null;
  /** Generations a second, or `max`. @attr */
  declare speed: number | string | null;
  /** The density of a soup to start from. @attr */
  declare random: number | string | null;
  /** Makes `random` give the same soup each time. @attr */
  declare seed: number | string | null;
  /** A running board starts again after so many generations. @attr */
  declare loop: number | string | null;
  /** The cells to show, as `"x y width height"`. @attr */
  declare view: string | null;
  /** `light`, `dark`, `paper` or `cornflower`. @attr */
  declare theme: string | null;
  /** `on` or `off`. @attr */
  declare grid: string | null;
  /** `square` or `round`. @attr */
  declare cellShape: string | null;
  /** Runs once loaded. @attr */
  declare autoplay: boolean;
  /** Shows a bar of buttons. @attr */
  declare controls: boolean;
  /** The visitor cannot change the cells. @attr */
  declare readonly: boolean;
  /** Keeps a moving pattern in the middle. @attr */
  declare follow: boolean;
  /** Cells are coloured by age, and leave a fading trail. @attr */
  declare trails: boolean;
  /** CSS pixels a cell, in place of fitting. @attr */
  declare cellSize: number | string | null;
  /** Decoration that fills the element, runs by itself and is kept lively. @attr */
  declare backdrop: boolean;

  readonly #attributes = new Attributes(this);
  readonly #stage = new Stage();
  readonly #shadow = new Shadow(this, this.#stage);
  readonly #life = new Lifecycle(this, this.#attributes, this.#stage, this.#shadow);
  readonly #backdrop = new Backdrop(this, this.#attributes, this.#life, this.#stage);
  readonly #text = new MutationObserver(() => this.#life.open());

  /** Resolves once the first pattern, or its error, is drawn. Rejects if the engine cannot start. */
  readonly ready: Promise<void> = this.#life.ready;

  constructor() {
    super();
    stages.set(this, this.#stage);
    let told: unknown[] = [];
    this.#stage.on("frame", ({ generation, revision, running }) => {
      const [before, now] = [told, [generation, revision, running]];
      told = now;
      if (now.every((value, at) => value === before[at])) return;
      this.dispatchEvent(new Event("change"));
      this.dispatchEvent(new Event("life-change", OUTWARDS));
    });
    this.#stage.on(
      "tap",
      ({ clientX, clientY }) => this.#stage.fillsPage || this.#stage.report(this.#tellCell(clientX, clientY)),
    );
  }

  async #tellCell(clientX: number, clientY: number): Promise<void> {
    const cell = this.cellAt(clientX, clientY);
    if (!cell || ![cell.x, cell.y].every(Number.isSafeInteger)) return;
    const [state] = await this.#stage.ask("read", cell.x, cell.y, 1, 1);
    this.dispatchEvent(new CustomEvent("life-cell", { ...OUTWARDS, detail: { ...cell, state } }));
  }

  /**
   * Labels, arrows and outlines. Assign a new list to change them. A wrong list fires `error`, and the old one stays.
   */
  get annotations(): readonly Annotation[] {
    return this.#stage.annotations;
  }

  set annotations(annotations: readonly Annotation[] | null | undefined) {
    try {
      this.#stage.annotations = checkAnnotations(annotations ?? []);
      this.#stage.restyle();
    } catch (error) {
      // A framework may be about to connect the element, and to listen to it.
      queueMicrotask(() => this.dispatchEvent(new ErrorEvent("error", { error, message: (error as Error).message })));
    }
  }

  /** Whether the clock is on. A running board still rests while nobody can see it. */
  get running(): boolean {
    return this.#life.running;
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
    this.#backdrop.isPausedByPage = false;
    this.#life.running = true;
  }

  /** Stops the clock. A long `step` stops too, where it is. */
  pause(): void {
    this.#backdrop.isPausedByPage = true;
    this.#life.running = false;
  }

  /** Advances this many generations, and resolves once they are drawn. */
  step(generations: number | bigint = 1): Promise<void> {
    return this.#life.step(generations);
  }

  /**
   * Opens a pattern in any format. One that names no rule takes the `rule` attribute.
   * If it is bad, this rejects and the board stays as it was.
   */
  load(source: string | Uint8Array): Promise<void> {
    return this.#life.load(source);
  }

  /** Writes the board's pattern. */
  serialize(format: Format = "rle"): Promise<string> {
    return this.#life.enqueue(() => this.#stage.ask("serialize", String(format)));
  }

  /** The states of a rectangle, row by row. */
  read(x: number | bigint, y: number | bigint, width: number, height: number): Promise<Uint8Array> {
    return this.#life.enqueue(() => this.#stage.ask("read", x, y, width, height));
  }

  /** Sets the states of a rectangle, all of them or none, and resolves once they are drawn. It works when `readonly`. */
  async write(
    x: number | bigint,
    y: number | bigint,
    width: number,
    height: number,
    states: Uint8Array,
  ): Promise<void> {
    const bytes = stateBytes(states).slice();
    return this.#life.change(() => this.#stage.ask("write", x, y, width, height, bytes));
  }

  /** Sets the state of one cell. */
  set(x: number | bigint, y: number | bigint, state: number): Promise<void> {
    return this.write(x, y, 1, 1, [state] as unknown as Uint8Array);
  }

  /** Goes back to the pattern as it was loaded. A running board goes on from there. */
  reset(): Promise<void> {
    return this.#life.reset();
  }

  /** Shows the `view`, or else the whole pattern. */
  fit(): Promise<void> {
    return this.#life.change(() => this.#stage.ask("fit"));
  }

  /** A PNG of what the canvas shows. */
  toBlob(): Promise<Blob> {
    return this.#life.enqueue(async () => {
      await this.#stage.refresh();
      this.#backdrop.paintSurface();
      return this.#stage.surface.toBlob();
    });
  }

  /** The cell that is drawn at a point of the window, or `null` if that is off the canvas or off a bounded board. */
  cellAt(clientX: number, clientY: number): { x: number; y: number } | null {
    const { shown, surface } = this.#stage;
    return shown ? surface.cellAt(shown.scene, { clientX, clientY }) : null;
  }

  connectedCallback(): void {
    adoptProperties(this);
    this.#shadow.adoptStyles();
    this.#stage.watch();
    this.#backdrop.watch();
    this.#text.observe(this, { childList: true, characterData: true, subtree: true });
    this.#life.open();
  }

  disconnectedCallback(): void {
    this.#stage.unwatch();
    this.#backdrop.unwatch();
    this.#text.disconnect();
    // A board that is only being moved is back in the document before this timer fires.
    setTimeout(() => this.#life.parkIfUnused());
  }

  attributeChangedCallback(name: string, before: string | null, value: string | null): void {
    if (before === value) return;
    const [attributes, life, stage] = [this.#attributes, this.#life, this.#stage];
    this.#shadow.configure(attributes.flag("controls") && !attributes.isBackdrop, attributes.flag("readonly"));
    if (name === "backdrop") return this.#backdrop.update();
    if (!life.hasBegun) return;
    if (name === "theme") stage.restyle();
    else if (OPTION_ATTRIBUTES.includes(name)) life.applyOption(name);
    else if (name === "rule") life.changeRule();
    else if (name === "autoplay") life.running = attributes.autoplays;
    else if (name === "seed") life.changeSeed();
    else if (PATTERN_ATTRIBUTES.includes(name)) life.open();
  }
}

/* eslint-disable @typescript-eslint/no-namespace -- JSX types can only be extended through their namespaces. */

/** What JSX accepts for `<life-board>`: its attributes, properties and events, and any that all elements have. */
export type LifeBoardProps = LifeBoardAttributes & {
  annotations?: readonly Annotation[];
  "onlife-cell"?: (event: LifeCellEvent) => void;
  "onlife-change"?: (event: Event) => void;
  [attribute: string]: unknown;
};

declare global {
  interface GlobalEventHandlersEventMap {
    "life-cell": LifeCellEvent;
    "life-change": Event;
  }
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
