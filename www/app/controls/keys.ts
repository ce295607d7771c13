// Keys and the clipboard. Shortcuts with Ctrl or Cmd are here. The editor decides what a key without them means.
import { isForControl, keyOf, NOT_OURS } from "../../package/internal/keys.js";
import { copyCells, cutCells } from "../clipboard.js";
import { TEXT_FIELD } from "../dom.js";
import type { Command } from "../editor/types.js";
import type { Page } from "../page.js";

const WITH_CTRL: Partial<Record<string, Command>> = { z: "undo", y: "redo", a: "selectAll", enter: "showCursor" };
const WITH_CTRL_AND_SHIFT: Partial<Record<string, Command>> = { z: "redo" };

/** A dialog, or a field that is being typed in, has the keys and the clipboard. */
const areKeysTaken = (): boolean => document.querySelector(`dialog[open], ${TEXT_FIELD}:focus`) !== null;

function hearShortcut({ editor, files }: Page, event: KeyboardEvent): void {
  const key = keyOf(event);
  const command = (event.shiftKey ? WITH_CTRL_AND_SHIFT : WITH_CTRL)[key];
  if (command) editor.send(command);
  else if (key === "o" && !event.shiftKey) files.choose();
  else return;
  event.preventDefault();
}

function hearKey({ editor }: Page, event: KeyboardEvent): void {
  const key = keyOf(event);
  // Escape is sent from any control, and the browser may act on it too.
  if (key !== "escape") {
    // Many keyboards need Alt or AltGr to type the brackets that turn a selection or a stamp.
    const isTurn = ["[", "]"].includes(key) && ["selection", "stamp"].includes(editor.status.mode.kind);
    if ((event.altKey && !isTurn) || NOT_OURS.test(event.key) || isForControl(event)) return;
    event.preventDefault();
  }
  editor.send({ key: { key, shift: event.shiftKey, repeat: event.repeat } });
}

export function startKeys(page: Page): void {
  const { editor, files } = page;
  document.addEventListener("keydown", (event) => {
    if (areKeysTaken() || event.defaultPrevented || event.isComposing) return;
    if ((event.ctrlKey || event.metaKey) && !event.altKey) hearShortcut(page, event);
    else hearKey(page, event);
  });
  for (const [type, act] of Object.entries({ copy: copyCells, cut: cutCells })) {
    document.addEventListener(type, (event) => {
      if (areKeysTaken() || getSelection()?.toString()) return;
      event.preventDefault();
      editor.report(act(page));
    });
  }
  document.addEventListener("paste", (event) => {
    const [text, file] = [event.clipboardData?.getData("text/plain") ?? "", event.clipboardData?.files[0]];
    if (areKeysTaken() || !(text || file)) return;
    event.preventDefault();
    editor.report(files.takePaste(text, file));
  });
}
