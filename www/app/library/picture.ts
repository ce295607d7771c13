// The catalogue's pictures. Each is a board in the engine, so only those in view exist, and only one in use runs.
import { prefersReducedMotion } from "../../package/internal/attributes.js";
import type { LifeBoard } from "../../package/element.js";
import { make, thumbnail } from "../dom.js";
import { type Entry, sourceOf } from "./entry.js";
import { SHOWPIECES, trackOf } from "./showpieces.js";

/** The milliseconds that a frame must stay in view, so that a flick through the list draws nothing. */
const LINGER = 60;
/** One that does not repeat starts again after this many generations. */
const LOOP = 400;

function boardOf(entry: Entry): LifeBoard {
  const { period, gains, kind } = entry;
  const { glimpse, speed } = SHOWPIECES[entry.name] ?? {};
  const start = glimpse?.after ? [`STARTFROM ${glimpse.after}`] : [];
  const board = thumbnail(sourceOf(entry, [...trackOf(entry), ...start]));
  const repeats = period && !gains;
  board.speed = Math.min(speed ?? (repeats ? Math.max(4, Math.min(2 * period, 30)) : 30), 128);
  if (glimpse) board.view = glimpse.view.join(" ");
  if (!repeats && !glimpse) Object.assign(board, { loop: LOOP, follow: kind !== "Guns" });
  return board;
}

export class Pictures {
  readonly #frames = new WeakMap<Element, { draw: () => void; timer?: ReturnType<typeof setTimeout> }>();
  readonly #inView = new IntersectionObserver((sightings) => {
    for (const { target, isIntersecting } of sightings) {
      const frame = this.#frames.get(target);
      clearTimeout(frame?.timer);
      if (!isIntersecting) target.replaceChildren();
      else if (frame) frame.timer = setTimeout(frame.draw, LINGER);
    }
  });

  /** A frame that holds the entry's picture while it is in view. That runs while `tile` is pointed at or has the focus. */
  frameFor(entry: Entry, tile: HTMLElement): HTMLElement {
    const frame = make("span", { class: "frame" });
    const update = (): void => {
      const board = frame.querySelector("life-board");
      const runs = tile.matches(":hover, :focus-within") && !prefersReducedMotion();
      if (!board || runs === board.running) return;
      if (runs) return board.play();
      board.pause();
      board.reset().catch(() => {});
    };
    // The focus has not yet moved on when its leaving is heard.
    for (const type of ["pointerenter", "pointerleave", "focusin", "focusout"])
      tile.addEventListener(type, () => setTimeout(update));
    this.#frames.set(frame, { draw: () => (frame.replaceChildren(boardOf(entry)), update()) });
    this.#inView.observe(frame);
    return frame;
  }

  /** Stops watching every frame, for when the tiles are about to be replaced. */
  forget(): void {
    this.#inView.disconnect();
  }
}
