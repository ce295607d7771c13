// Share: the board as a link, a snippet, a file, a picture or a film.
import type { Format } from "../../package/index.js";
import { copyText } from "../clipboard.js";
import { all, byId, messageOf, onClick } from "../dom.js";
import { download } from "../files.js";
import { t } from "../messages/messages.js";
import type { Page } from "../page.js";
import { linkTo } from "../storage/link.js";
import { figureOf, isPrivate, pageOf, snippetOf } from "./snippet.js";

const EXTENSIONS: Record<Format, string> = { rle: "rle", cells: "cells", life106: "lif", macrocell: "mc" };

/** How long a Copy button says that it has copied, in milliseconds. */
const COPIED_TIME = 2000;

function showOutcome(done = "", error = ""): void {
  [byId("share-done").textContent, byId("share-error").textContent] = [done, error];
  if (error) byId("share-error").scrollIntoView({ block: "nearest" });
}

/** Has a button do some work, and shows in the dialog how it went. */
function onUse(button: HTMLElement, success: string, work: () => Promise<unknown>): void {
  onClick(button, () => {
    showOutcome();
    work().then(
      () => showOutcome(success),
      (failure: unknown) => showOutcome("", messageOf(failure)),
    );
  });
}

function startLinkAndSnippet({ editor, dialogs }: Page): void {
  const [linkField, snippetField] = [byId("link", "input"), byId("snippet", "textarea")];
  const [editable, preview] = [byId("editable", "input"), byId("preview")];

  async function prepare(): Promise<void> {
    showOutcome();
    linkField.value = snippetField.value = "";
    const board = await editor.ask("sharedBoard").catch(() => undefined);
    const link = board && (await linkTo(board));
    [byId("shareable").hidden, byId("too-large").hidden] = [!link, Boolean(link)];
    if (!link) return void (byId("format", "select").value = "macrocell");
    const figure = figureOf(editor, board, editable.checked);
    [linkField.value, snippetField.value] = [link, snippetOf(figure)];
    if (dialog.open) preview.replaceChildren(figure);
  }

  const dialog = dialogs.onOpen("share", prepare);
  dialog.addEventListener("close", () => preview.replaceChildren());
  editable.addEventListener("change", () => editor.report(prepare()));
  byId("private-host").hidden = !isPrivate;

  for (const field of [linkField, snippetField]) {
    const [button] = all(`[data-copies=${field.id}]`);
    field.addEventListener("focus", () => field.select());
    onUse(button, t("share-on-clipboard", { what: field.id }), async () => {
      await copyText(Promise.resolve(field.value));
      button.textContent = t("share-copied");
      setTimeout(() => (button.textContent = t("share-copy")), COPIED_TIME);
    });
  }
}

export function startShare(page: Page): void {
  const { editor, dialogs } = page;
  const save = (content: BlobPart, extension: string, type: string): void =>
    download(content, extension, type, editor.status.document.name);
  startLinkAndSnippet(page);

  onUse(byId("copy-rle"), t("share-on-clipboard", { what: "rle" }), () => copyText(editor.ask("serialize", "rle")));
  onUse(byId("download"), t("share-file-downloaded"), async () => {
    const format = byId("format", "select").value as Format;
    save(await editor.ask("serialize", format), EXTENSIONS[format], "application/octet-stream");
  });
  onUse(byId("png"), t("share-picture-downloaded"), async () =>
    save(await editor.stage.surface.toBlob(), "png", "image/png"),
  );
  onUse(byId("web-page"), t("share-page-downloaded"), async () => {
    const figure = figureOf(editor, await editor.ask("sharedBoard"), byId("editable", "input").checked);
    save(await pageOf(page, figure), "html", "text/html");
  });
  onClick(byId("gif"), () => {
    // Filming may take a while, and its progress and Cancel are behind the dialog.
    dialogs.close();
    editor.report(editor.run("film").then((gif) => gif && save(gif as BlobPart, "gif", "image/gif")));
  });
}
