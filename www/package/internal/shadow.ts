// The shadow DOM of a <life-board>: its canvas, messages and controls.
import styles from "./board.css";
import { Controls } from "./controls.js";
import { handleKey } from "./keys.js";
import { listenToPointers } from "./pointer.js";
import type { Scene } from "./painter.js";
import type { Stage } from "./stage.js";
import { SHADES, STATE_PROPERTIES } from "./surface.js";
import themes from "./themes.css";

/** A constructed sheet is shared by all the boards of a document, and needs no 'unsafe-inline' in a policy. */
const sheets = new WeakMap<Document, CSSStyleSheet>();

const WATCHED_COLOURS = [...SHADES, ...STATE_PROPERTIES.map((name) => `var(${name},#0000)`)];

/** An invisible text shadow in each watched colour. Their transition fires an event when any of them changes. */
const TEXT_SHADOWS = `canvas{text-shadow:${WATCHED_COLOURS.map((colour) => `0 0 ${colour}`).join()}}`;

export class Shadow {
  readonly #root: ShadowRoot;
  readonly #stage: Stage;
  readonly #message = document.createElement("p");
  readonly #notice = document.createElement("p");
  /** What the annotations on the canvas say, for a screen reader. */
  readonly #descriptions = Object.assign(document.createElement("ul"), { id: "words", hidden: true });
  #described = "";
  #controls: Controls | undefined;

  constructor(host: HTMLElement, stage: Stage) {
    this.#stage = stage;
    this.#root = host.attachShadow({ mode: "open", delegatesFocus: true });

    const { canvas } = stage.surface;
    canvas.tabIndex = 0;
    canvas.setAttribute("part", "canvas");
    canvas.setAttribute("role", "application");
    canvas.setAttribute("aria-label", "Game of Life board. Press any key to start or stop.");
    this.#message.setAttribute("part", "message");
    this.#message.setAttribute("role", "alert");
    this.#notice.setAttribute("part", "notice");
    this.#notice.setAttribute("role", "status");
    this.#notice.addEventListener("click", () => (this.notice = ""));
    canvas.setAttribute("aria-describedby", this.#descriptions.id);
    this.#root.append(canvas, this.#descriptions, this.#notice, this.#message);

    this.#root.addEventListener("keydown", (event) => stage.fillsPage || handleKey(event as KeyboardEvent, stage));
    listenToPointers(stage, () => (stage.fillsPage || this.#root.activeElement !== null) && document.hasFocus());
    stage.on("frame", ({ scene }) => {
      this.#controls?.update();
      this.#describe(scene);
    });
  }

  #describe({ overlays }: Scene): void {
    const texts = overlays.map(({ text }) => text).filter(Boolean);
    if (this.#described === texts.join("\n")) return;
    [this.#described, this.#descriptions.hidden] = [texts.join("\n"), texts.length === 0];
    this.#descriptions.replaceChildren(
      ...texts.map((textContent) => Object.assign(document.createElement("li"), { textContent })),
    );
  }

  /** Adopts the style sheet of the present document. A sheet is dropped when the board moves to another document. */
  adoptStyles(): void {
    const owner = this.#root.ownerDocument;
    let sheet = sheets.get(owner);
    if (!sheet && owner.defaultView) {
      sheets.set(owner, (sheet = new owner.defaultView.CSSStyleSheet()));
      sheet.replaceSync(themes + styles + TEXT_SHADOWS);
    }
    if (sheet) this.#root.adoptedStyleSheets = [sheet];
  }

  configure(controls: boolean, readonly: boolean): void {
    this.#stage.readonly = readonly;
    this.#stage.surface.canvas.classList.toggle("readonly", readonly);
    this.#stage.surface.canvas.classList.toggle("above-controls", controls);
    if (!controls) this.#controls?.bar.remove();
    else if (!this.#controls?.bar.parentNode) this.#root.append((this.#controls ??= new Controls(this.#stage)).bar);
  }

  set notice(text: string) {
    this.#notice.textContent = text;
  }

  get message(): string {
    return this.#message.textContent;
  }

  set message(text: string) {
    this.#message.textContent = text;
  }
}
