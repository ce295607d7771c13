// Keys and the clipboard. So that any key starts or stops, every shortcut here takes Ctrl or Cmd,
// or exists only while there is a cursor, a selection or a stamp.
import { handleKey, isForControl, keyOf } from "../package/internal/keys.js";
import { stage } from "./board.js";
import { TEXT_FIELD } from "./chrome.js";
import { type Command, commands } from "./commands.js";
import { chooseFile, take } from "./files.js";
import { chooseTool, expectMode, mode } from "./tools.js";

export const ARROWS: Partial<Record<string, [number, number]>> = {
  arrowleft: [-1, 0],
  arrowright: [1, 0],
  arrowup: [0, -1],
  arrowdown: [0, 1],
};

const STAMP_KEYS: Partial<Record<string, Command>> = {
  enter: "enter",
  "]": "rotate",
  "[": "rotateBack",
  h: "flipAcross",
  v: "flipDown",
  ".": "advance",
};
const KEYS: Record<ReturnType<typeof mode>, Partial<Record<string, Command>>> = {
  none: {},
  cursor: { enter: "enter", delete: "clear", backspace: "clear" },
  stamp: { ...STAMP_KEYS, ",": "rewindStamp" },
  selection: { ...STAMP_KEYS, f: "scatter", s: "shrink", delete: "clear", backspace: "clear" },
};

/** A dialog, or a field that is being typed in, has the keys and the clipboard. */
const areKeysTaken = (): boolean => document.querySelector(`dialog[open], ${TEXT_FIELD}:focus`) !== null;

function withModifier(key: string, shifted: boolean): (() => void) | undefined {
  if (key === "z") return shifted ? commands.redo : commands.undo;
  if (shifted) return undefined;
  const shortcuts: Partial<Record<string, () => void>> = {
    y: commands.redo,
    o: chooseFile,
    a() {
      chooseTool("select");
      commands.selectAll();
      expectMode("selection");
    },
    enter() {
      commands.showCursor();
      expectMode("cursor");
    },
  };
  return shortcuts[key];
}

function whileActive(key: string, shifted: boolean): (() => void) | undefined {
  const [arrow, command] = [ARROWS[key], KEYS[mode()][key]];
  if (mode() === "none") return undefined;
  if (arrow) {
    return () => {
      stage.send("nudge", ...arrow, shifted);
      if (shifted && mode() === "cursor") expectMode("selection");
    };
  }
  if (key !== "escape" && !(key === "enter" && mode() !== "cursor")) return command && commands[command];
  return () => {
    (command ? commands[command] : commands.deselect)();
    expectMode("none");
  };
}

function hear(event: KeyboardEvent): void {
  if (areKeysTaken() || event.defaultPrevented) return;
  const key = keyOf(event);
  const modified = (event.ctrlKey || event.metaKey) && !event.altKey;
  const isTaken = isForControl(event) && !modified && key !== "escape";
  const shortcut = isTaken ? undefined : (modified ? withModifier : whileActive)(key, event.shiftKey);
  if (shortcut && !(event.altKey && ARROWS[key])) {
    event.preventDefault();
    return shortcut();
  }
  const wasRunning = stage.running;
  handleKey(event, stage);
  // Starting the clock lets go of the selection.
  if (stage.running && !wasRunning && mode() === "selection") expectMode("none");
}

export function startShortcuts(): void {
  document.addEventListener("keydown", hear);
  for (const type of ["copy", "cut"] as const) {
    document.addEventListener(type, (event) => {
      if (areKeysTaken() || getSelection()?.toString()) return;
      event.preventDefault();
      commands[mode() === "selection" ? type : "copy"]();
    });
  }
  document.addEventListener("paste", (event) => {
    const pasted = event.clipboardData?.files[0] ?? event.clipboardData?.getData("text/plain");
    if (areKeysTaken() || !pasted) return;
    event.preventDefault();
    stage.report(take(pasted, "paste"));
  });
}
