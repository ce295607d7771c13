// Opens and closes the dialogs. A button with `data-opens="help"` opens the dialog with that id.
import { all, byId, onClick } from "../dom.js";
import type { Editor } from "../editor/editor.js";
import type { Notices } from "../notices.js";

type Prepare = (part?: string) => unknown;

export class Dialogs {
  readonly #editor: Editor;
  readonly #notices: Notices;
  readonly #preparations = new Map<string, Prepare>();

  constructor(editor: Editor, notices: Notices) {
    [this.#editor, this.#notices] = [editor, notices];
    for (const button of all("[data-opens]")) onClick(button, () => this.show(button.dataset.opens ?? ""));
    // Back, Forward and a link bring another board, and an open dialog would still describe the last.
    addEventListener("popstate", () => document.querySelector("dialog[open]") && this.close());
    for (const dialog of all<HTMLDialogElement>("dialog")) {
      for (const button of all("[data-closes]", dialog)) onClick(button, () => dialog.close());
      // An error goes once what it was about is being changed.
      dialog.addEventListener("input", () => all(".error", dialog).forEach((error) => (error.textContent = "")));
      // A click on the backdrop has the dialog itself as its target. A drag that merely ends there must not close it.
      let pressed: EventTarget | null = null;
      dialog.addEventListener("pointerdown", ({ target }) => (pressed = target));
      onClick(dialog, ({ target }) => target === dialog && pressed === dialog && dialog.close());
    }
  }

  /** Has `prepare` fill a dialog each time that it opens, at the part that is asked for. Returns the dialog. */
  onOpen(id: string, prepare: Prepare): HTMLDialogElement {
    this.#preparations.set(id, prepare);
    return byId(id, "dialog");
  }

  show(id: string, part?: string): void {
    this.#notices.dismissFailure();
    // A dialog gives the focus back to whatever has it now, and a phone's menu is about to fold away.
    if (byId("more").offsetParent && byId("menu").contains(document.activeElement)) byId("more").focus();
    this.#editor.report(Promise.resolve(this.#preparations.get(id)?.(part)));
    byId(id, "dialog").showModal();
  }

  /** Closes a dialog that has done its job. The next key is then for the board, not for the button that opened it. */
  close(): void {
    for (const dialog of all<HTMLDialogElement>("dialog[open]")) dialog.close();
    this.#editor.focus();
  }
}
