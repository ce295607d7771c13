// Finds the clicks and taps that reach the board without being meant for it, so that they change no cell.
import { ignoredClicks } from "../../package/internal/pointer.js";
import { all, TEXT_FIELD } from "../dom.js";

/** The most milliseconds, and CSS pixels, between the halves of a double click or tap. */
const [DOUBLE_TIME, DOUBLE_SLACK] = [500, 24];

/** What a press closes: a phone's menu, a select's list, and a field with the keyboard that it brings up. */
const CLOSED_BY_A_PRESS = `#more[aria-expanded=true], select:focus, ${TEXT_FIELD}:focus`;

/** The cards that let the pointer through, so that it can still point at the cells under them. */
const SEE_THROUGH = "#why, #prospects";

function isOnCard({ clientX: x, clientY: y }: PointerEvent): boolean {
  const boxes = all(SEE_THROUGH).map((card) => card.getBoundingClientRect());
  return boxes.some(({ left, right, top, bottom }) => x >= left && x < right && y >= top && y < bottom);
}

const controlOf = ({ target }: Event): Element =>
  (target as Element).closest("button, label, a") ?? (target as Element);

export function startStrayClicks(): void {
  let first: { event: MouseEvent; control: Element } | undefined;
  // The first half of a double click may put something else under the pointer, which the second is not meant for.
  let isUncovered = false;
  const hearPress = (event: PointerEvent): void => {
    const { timeStamp = -Infinity, clientX = 0, clientY = 0 } = first?.event ?? {};
    const isSecond =
      event.timeStamp - timeStamp < DOUBLE_TIME &&
      Math.hypot(event.clientX - clientX, event.clientY - clientY) < DOUBLE_SLACK;
    isUncovered = isSecond && controlOf(event) !== first?.control;
    if (isUncovered || isOnCard(event) || document.querySelector(CLOSED_BY_A_PRESS)) ignoredClicks.add(event);
  };
  const hearClick = (event: MouseEvent): void => {
    if (isUncovered && event.detail > 1) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.detail > 0) first = { event, control: controlOf(event) };
  };
  addEventListener("pointerdown", hearPress, true);
  addEventListener("click", hearClick, true);
}
