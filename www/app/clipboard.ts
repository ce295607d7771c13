import { t } from "./messages/messages.js";
import type { Page } from "./page.js";

/** Safari allows copying only during the click or key press, so the text is promised at once where it can be. */
export async function copyText(text: Promise<string>): Promise<void> {
  try {
    if (typeof ClipboardItem === "undefined") return await navigator.clipboard.writeText(await text);
    const blob = text.then((text) => new Blob([text], { type: "text/plain" }));
    blob.catch(() => {});
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
  } catch (cause) {
    // If there was no text to copy, that is the failure to tell of.
    await text;
    throw new Error(t("copy-refused"), { cause });
  }
}

/** Copies the selection, or the whole board if there is none. */
export async function copyCells({ editor, notices }: Page): Promise<void> {
  await copyText(editor.ask("copy"));
  notices.tell(t("copied"));
}

/** Cuts the selection. Without one, it only copies. */
export async function cutCells({ editor, notices }: Page): Promise<void> {
  const cut = editor.ask("cut");
  try {
    await copyText(cut.then(({ text }) => text));
  } catch (error) {
    // Cells that did not reach the clipboard go back on the board.
    if ((await cut).hasCleared) await editor.run("undo");
    throw error;
  }
  if (!(await cut).hasCleared) notices.tell(t("copied"));
}
