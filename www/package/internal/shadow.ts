// What is inside a <life-board>.
import styles from "./board.css";
import { Controls } from "./controls.js";
import { hearKey } from "./keys.js";
import { hearPointers } from "./pointer.js";
import type { Stage } from "./stage.js";

/** A constructed sheet is shared by all boards, and needs no 'unsafe-inline' in a Content-Security-Policy. */
let sheet: CSSStyleSheet | undefined;

export class Shadow {
  readonly #root: ShadowRoot;
  readonly #stage: Stage;
  readonly #message = document.createElement("p");
  #controls: Controls | undefined;

  constructor(host: HTMLElement, stage: Stage) {
    this.#stage = stage;
    this.#root = host.attachShadow({ mode: "open", delegatesFocus: true });
    if (!sheet) (sheet = new CSSStyleSheet()).replaceSync(styles);
    this.#root.adoptedStyleSheets = [sheet];

    const { canvas } = stage.surface;
    canvas.tabIndex = 0;
    canvas.setAttribute("part", "canvas");
    canvas.setAttribute("role", "application");
    canvas.setAttribute("aria-label", "Game of Life board. Press any key to start or stop.");
    this.#message.setAttribute("part", "message");
    this.#message.setAttribute("role", "alert");
    this.#root.append(canvas, this.#message);

    this.#root.addEventListener("keydown", (event) => stage.fillsPage || hearKey(event as KeyboardEvent, stage));
    hearPointers(stage, () => stage.fillsPage || (this.#root.activeElement !== null && document.hasFocus()));
    stage.on("frame", () => this.#controls?.update());
  }

  configure(controls: boolean, readonly: boolean): void {
    this.#stage.readonly = readonly;
    this.#stage.surface.canvas.classList.toggle("readonly", readonly);
    this.#stage.surface.canvas.classList.toggle("above-controls", controls);
    if (!controls) this.#controls?.bar.remove();
    else if (!this.#controls?.bar.parentNode) this.#root.append((this.#controls ??= new Controls(this.#stage)).bar);
  }

  get message(): string {
    return this.#message.textContent;
  }

  set message(text: string) {
    this.#message.textContent = text;
  }
}
