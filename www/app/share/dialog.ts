// Share: the board as a link, a QR code, a file or a snippet. Its videos and pictures have a dialog of their own.
import { computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals-core";
import type { Format } from "../../package/index.js";
import { copyText } from "../clipboard.js";
import { bind, bindRadios, bindText, byId, onClick, showWhile } from "../dom.js";
import type { Moment, SharedBoard } from "../editor/types.js";
import { download } from "../files.js";
import { late } from "../late.js";
import { t } from "../messages/messages.js";
import type { Page } from "../page.js";
import { type Link, linkTo } from "../storage/link.js";
import { startFilmDialog } from "./film-dialog.js";
import { Outcome, shareWithSystem } from "./outcome.js";
import { figureOf, isPrivate, pageOf, snippetOf } from "./snippet.js";

const EXTENSIONS: Record<Format, string> = { rle: "rle", cells: "cells", life106: "lif", macrocell: "mc" };

/** A longer link makes a code too fine for a camera to read off a phone's screen. */
const LONGEST_QR_LINK = 1700;

interface Offer {
  board?: SharedBoard;
  /** It is absent if the board is too large. */
  link?: Link;
}

interface Share {
  page: Page;
  from: Signal<Moment>;
  outcome: Outcome;
  /** What the dialog shows, while it is open. A button asks again, since the name may only just have been typed. */
  offer: ReadonlySignal<Offer | undefined>;
}

async function makeOffer({ editor }: Page, from: Moment): Promise<Offer> {
  const board = await editor.ask("sharedBoard", from).catch(() => undefined);
  return { board, link: board && (await linkTo(board)) };
}

function followOffer(page: Page, from: Signal<Moment>, isOpen: Signal<boolean>): ReadonlySignal<Offer | undefined> {
  const { editor } = page;
  const [offer, facts] = [signal<Offer | undefined>(undefined), editor.watch("document")];
  // A long step goes on behind the dialog, and the offer is made again when it has ended.
  const generation = computed(() => editor.frame.value.progress === undefined && editor.frame.value.generation);
  effect(() => {
    if (!isOpen.value) return void (offer.value = undefined);
    let isLatest = true;
    void [facts.value, generation.value];
    editor.report(makeOffer(page, from.value).then((made) => isLatest && (offer.value = made)));
    return () => void (isLatest = false);
  });
  return offer;
}

function startDescription({ page: { editor } }: Share): void {
  const [name, author, facts] = [byId("share-name", "input"), byId("share-author", "input"), editor.watch("document")];
  name.addEventListener("input", () => editor.send({ rename: { key: facts.value.key, name: name.value } }));
  author.addEventListener("input", () => editor.send({ setAuthor: author.value }));
  effect(() => {
    if (document.activeElement !== name) name.value = facts.value.name;
    if (document.activeElement !== author) author.value = facts.value.author;
  });
}

function startLink({ page, from, outcome, offer }: Share): void {
  const [field, sheet] = [byId("link", "input"), byId("send-link")];
  const address = async (): Promise<string> => {
    const { link } = await makeOffer(page, from.value);
    if (!link) throw new Error(byId("too-large").textContent);
    return link.address;
  };
  const isTooLarge = computed(() => offer.value !== undefined && !offer.value.link);
  showWhile(byId("too-large"), () => isTooLarge.value);
  for (const id of ["linkable", "qr-toggle", "embeddable"]) showWhile(byId(id), () => !isTooLarge.value);
  showWhile(byId("lacks-past"), () => offer.value?.link?.lacksPast);
  bind(
    () => isTooLarge.value,
    (is) => is && (byId("format", "select").value = "macrocell"),
  );
  effect(() => void (field.value = offer.value?.link?.address ?? ""));
  field.addEventListener("focus", () => field.select());
  byId("private-host").hidden = !isPrivate;

  sheet.hidden = !navigator.share;
  byId("copy-link").className = sheet.hidden ? "primary" : "outlined";
  outcome.onUse(sheet, "", async () =>
    shareWithSystem({ title: page.editor.status.document.name || t("title"), url: await address() }),
  );
  outcome.onCopy(byId("copy-link"), "link", () => copyText(address()));
}

function startQrCode({ page, offer, outcome }: Share, isOpen: Signal<boolean>): void {
  const [toggle, canvas, isWanted] = [byId("qr-toggle"), byId("qr-code", "canvas"), signal(false)];
  onClick(toggle, () => (isWanted.value = !isWanted.value));
  effect(() => void (isOpen.value || (isWanted.value = false)));
  effect(() => {
    const address = isWanted.value ? offer.value?.link?.address : undefined;
    const fits = address !== undefined && address.length <= LONGEST_QR_LINK;
    toggle.ariaExpanded = String(isWanted.value);
    [canvas.hidden, byId("qr-too-long").hidden] = [!fits, fits || !address];
    if (!fits) return;
    const drawn = late(page, import("./qr-code.js")).then(({ drawQrCode }) => drawQrCode(canvas, address));
    drawn.then(() => canvas.scrollIntoView({ block: "nearest" })).catch((error: unknown) => outcome.fail(error));
  });
}

function startFiles({ page: { editor }, from, outcome, offer }: Share): void {
  showWhile(byId("edits-ahead"), () => offer.value?.board?.hasEditsAhead);
  outcome.onCopy(byId("copy-rle"), "rle", () => copyText(editor.ask("exportPattern", from.value, "rle")));
  outcome.onUse(byId("download"), t("share-file-downloaded"), async () => {
    const format = byId("format", "select").value as Format;
    const text = await editor.ask("exportPattern", from.value, format);
    download(text, EXTENSIONS[format], "application/octet-stream", editor.status.document.name);
  });
}

function startEmbedding({ page, from, outcome, offer }: Share): void {
  const [field, switcher, isEditable] = [byId("snippet", "textarea"), byId("editable", "input"), signal(false)];
  const figure = async (): Promise<HTMLElement> =>
    figureOf(await page.editor.ask("sharedBoard", from.value), isEditable.value);
  switcher.addEventListener("change", () => (isEditable.value = switcher.checked));
  effect(() => {
    const { board, link } = offer.value ?? {};
    const shown = board && link ? [figureOf(board, isEditable.value)] : [];
    [switcher.checked, field.value] = [isEditable.value, shown.map(snippetOf).join()];
    byId("preview").replaceChildren(...shown);
  });
  field.addEventListener("focus", () => field.select());
  outcome.onCopy(byId("copy-snippet"), "snippet", () => copyText(figure().then(snippetOf)));
  outcome.onUse(byId("web-page"), t("share-page-downloaded"), async () =>
    download(await pageOf(page, await figure()), "html", "text/html", page.editor.status.document.name),
  );
}

export function startShare(page: Page): void {
  const { editor, dialogs } = page;
  const [from, isOpen, outcome] = [signal<Moment>("start"), signal(false), new Outcome("share")];
  const dialog = dialogs.onOpen("share", async () => {
    outcome.clear();
    from.value = "start";
    await editor.run({ share: true });
    isOpen.value = dialog.open;
  });
  dialog.addEventListener("close", () => {
    // This event comes late, and by then the dialog may have been opened again.
    if (dialog.open) return;
    isOpen.value = false;
    editor.send({ share: false });
  });

  const [start, generation] = [editor.figure("start"), editor.figure("generation")];
  const hasRun = computed(() => start.value !== undefined && start.value !== generation.value);
  bindRadios("share-from", from);
  showWhile(byId("share-from"), () => hasRun.value);
  bindText(byId("share-now"), () => (isOpen.value ? t("share-generation", { generation: generation.value }) : ""));

  const share = { page, from, outcome, offer: followOffer(page, from, isOpen) };
  for (const startPart of [startDescription, startLink, startFiles, startEmbedding]) startPart(share);
  startQrCode(share, isOpen);
  startFilmDialog(page, from, hasRun);
}
