// Any key starts or stops, but for a few with jobs of their own.
import { type Action, actions } from "./actions.js";
import type { Stage } from "./stage.js";

const REPEATING: Partial<Record<string, Action>> = {
  ArrowUp: "faster",
  ArrowDown: "slower",
  ArrowRight: "step",
  ArrowLeft: "back",
};

/** Keys that belong to the browser or the system. */
export const NOT_OURS =
  /^(Tab|Escape|F\d+|Shift|Control|Alt|AltGraph|Meta|OS|Super|Hyper|Fn|Symbol|\w+Lock|ContextMenu|PrintScreen|Unidentified|Process|Power|(Audio|Media|Browser|Launch|Brightness)\w+)$/;

/** Whether the key is being typed into a field, or is working a control that has the focus. */
export function isForControl(event: KeyboardEvent): boolean {
  const target = event.composedPath()[0];
  if (!(target instanceof HTMLElement)) return false;
  if (event.key === " " && target.matches("input[type=radio]")) return true;
  if (target.matches("input[type=range], input[type=radio]")) return /^(Arrow|Home$|End$|Page)/.test(event.key);
  if (target.matches("button, summary, a[href], input[type=checkbox]"))
    return event.key === " " || event.key === "Enter";
  return target.isContentEditable || target.matches("input, textarea, select");
}

/** The key in lower case. A letter of another alphabet counts as what its key is on an English keyboard. */
export function keyOf({ key, code }: KeyboardEvent): string {
  const english = /^Key(.)$/.exec(code)?.[1] ?? { BracketLeft: "[", BracketRight: "]" }[code];
  return ((/^[^\p{Script=Latin}\p{Script=Common}]+$/u.test(key) && english) || key).toLowerCase();
}

/** Whether a key is for the board, and not for the browser, the system or a control. */
export function isBoardKey(event: KeyboardEvent): boolean {
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  return !(event.defaultPrevented || event.isComposing || modified || NOT_OURS.test(event.key) || isForControl(event));
}

export function handleKey(event: KeyboardEvent, stage: Stage): void {
  if (!isBoardKey(event)) return;
  event.preventDefault();
  const repeating = REPEATING[event.key];
  if (repeating) actions[repeating](stage, event.repeat);
  else if (!event.repeat) actions[keyOf(event) === "r" && !stage.readonly ? "reset" : "toggle"](stage);
}
