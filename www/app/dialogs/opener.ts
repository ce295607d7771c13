// The dialog that opens a file, or a pattern that is typed or pasted.
import { effect, signal } from "@preact/signals-core";
import { byId, messageOf, onClick, onSubmit } from "../dom.js";
import type { Page } from "../page.js";

export function startOpener({ dialogs, files }: Page): void {
  const [text, error] = [byId("pattern-text", "textarea"), signal("")];
  effect(() => void (byId("open-error").textContent = error.value));
  const element = dialogs.onOpen("opener", () => (error.value = ""));
  onClick(byId("choose-file"), () => files.choose());
  onSubmit(element, async ({ submitter }) => {
    error.value = "";
    try {
      await files.take(text.value, submitter?.getAttribute("value") === "stamp" ? "stamp" : "board");
      dialogs.close();
      text.value = "";
    } catch (failure) {
      error.value = messageOf(failure);
    }
  });
}
