// A control that is used with a pointer gives the focus back to the board, so that Space still starts and stops.
import { all, byId, TEXT_FIELD } from "../dom.js";
import type { Page } from "../page.js";

export function startFocus({ editor }: Page): void {
  const [main] = all("main");
  const clicked = `button, summary, input:not(${TEXT_FIELD}), label`;
  main.addEventListener(
    "click",
    ({ detail, target }) => detail > 0 && (target as Element).closest(clicked) && editor.focus(),
    true,
  );
  // `:focus-visible` would not tell a pointer from a key, since it holds for a select however that was reached.
  let isByPointer = false;
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => (isByPointer = type !== "keydown"), true);
  main.addEventListener(
    "change",
    ({ target }) => isByPointer && (target as Element).matches(`:focus:not(${TEXT_FIELD})`) && editor.focus(),
  );
  // A click on the status card leaves the focus where it is.
  byId("status").addEventListener("mousedown", (event) => event.preventDefault());
}
