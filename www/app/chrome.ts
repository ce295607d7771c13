// How the controls around the board behave as a whole: focus, the menu, dialogs and margins.
import { ignoredClicks } from "../package/internal/pointer.js";
import { focusBoard, stage } from "./board.js";
import { all, byId, onClick } from "./dom.js";
import { dismissFailure } from "./notices.js";

/** The CSS pixels that floating controls cover, at the sides and at the top and bottom. A phone's cover none. */
const MARGIN: [number, number] = [76, 84];
const PHONE_MARGIN: [number, number] = [10, 10];

/** The most milliseconds, and CSS pixels, between the halves of a double click or tap. */
const [DOUBLE_TIME, DOUBLE_SLACK] = [500, 24];

export const TEXT_FIELD = "input:not([type=checkbox], [type=radio], [type=range], [type=file])";

/** A phone's menu, a select's list, and a field with the keyboard that it brings up. */
const DISMISSED_BY_A_PRESS = `#more[aria-expanded=true], select:focus, ${TEXT_FIELD}:focus`;

const preparations = new Map<string, (part?: string) => unknown>();

/** `prepare` fills the dialog each time that it opens, at the part that is asked for. */
export function dialog(id: string, prepare: (part?: string) => unknown): HTMLDialogElement {
  preparations.set(id, prepare);
  return byId(id, "dialog");
}

export function showDialog(id: string, part?: string): void {
  dismissFailure();
  // The dialog gives the focus back to whatever has it now, and a phone's menu is about to fold away.
  if (byId("more").getAttribute("aria-expanded") === "true" && byId("menu").contains(document.activeElement))
    byId("more").focus();
  stage.report(Promise.resolve(preparations.get(id)?.(part)));
  byId(id, "dialog").showModal();
}

/** For a dialog that has done its job. The next key is then for the board, and not for the button that opened it. */
export function closeDialog(): void {
  document.querySelector<HTMLDialogElement>("dialog[open]")?.close();
  focusBoard();
}

/** The first half of a double click may put something else under the pointer, which the second is not meant for. */
function spareWhatIsUncovered(): void {
  let first: { event: MouseEvent; control: Element } | undefined;
  const controlOf = ({ target }: Event): Element =>
    (target as Element).closest("button, label, a") ?? (target as Element);
  let isStray = false;
  const hearPress = (event: PointerEvent): void => {
    const { timeStamp = -Infinity, clientX = 0, clientY = 0 } = first?.event ?? {};
    const isSecond =
      event.timeStamp - timeStamp < DOUBLE_TIME &&
      Math.hypot(event.clientX - clientX, event.clientY - clientY) < DOUBLE_SLACK;
    isStray = isSecond && controlOf(event) !== first?.control;
    if (isStray || document.querySelector(DISMISSED_BY_A_PRESS)) ignoredClicks.add(event);
  };
  const hearClick = (event: MouseEvent): void => {
    if (isStray && event.detail > 1) return (event.preventDefault(), event.stopPropagation());
    if (event.detail > 0) first = { event, control: controlOf(event) };
  };
  addEventListener("pointerdown", hearPress, true);
  addEventListener("click", hearClick, true);
}

export function tellMargin(): void {
  const isFolded = getComputedStyle(byId("more")).display !== "none";
  stage.send("setMargin", ...(isFolded ? PHONE_MARGIN : MARGIN));
}

export function startChrome(): void {
  // A control that is clicked with the mouse does not keep the focus, so Space still starts and stops.
  const main = all("main")[0];
  main.addEventListener(
    "click",
    ({ detail, target }) =>
      detail > 0 && (target as Element).closest(`button, summary, input:not(${TEXT_FIELD}), label`) && focusBoard(),
    true,
  );
  // `:focus-visible` would not tell, since it holds for a select however that was reached.
  let isByPointer = false;
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => (isByPointer = type !== "keydown"), true);
  main.addEventListener(
    "change",
    ({ target }) => isByPointer && (target as Element).matches(`:focus:not(${TEXT_FIELD})`) && focusBoard(),
  );

  spareWhatIsUncovered();

  const more = byId("more");
  const expand = (expanded: boolean): void => {
    more.setAttribute("aria-expanded", String(expanded));
    byId("menu").classList.toggle("unfolded", expanded);
  };
  document.addEventListener("click", ({ target, detail }) => {
    const opening = more.contains(target as Node) && more.getAttribute("aria-expanded") === "false";
    expand(opening);
    if (opening && detail === 0) all("#menu button")[0].focus();
  });
  // A drag on the board makes no click.
  byId("board").addEventListener("pointerdown", () => expand(false));
  document.addEventListener("keydown", ({ key }) => key === "Escape" && expand(false));

  for (const button of all("[data-opens]")) onClick(button, () => showDialog(button.dataset.opens ?? ""));
  for (const element of all<HTMLDialogElement>("dialog")) {
    for (const button of all("[data-closes]", element)) onClick(button, () => element.close());
    // What an error was about is being changed.
    element.addEventListener("input", () => all(".error", element).forEach((error) => (error.textContent = "")));
    // Only the backdrop is the dialog itself. A drag that merely ends there must not close it.
    let pressed: EventTarget | null = null;
    element.addEventListener("pointerdown", ({ target }) => (pressed = target));
    onClick(element, ({ target }) => target === element && pressed === element && element.close());
  }

  addEventListener("resize", tellMargin);
  tellMargin();
}
