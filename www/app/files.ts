// Patterns in from files and text, and files out.
import type { Failure } from "#bindings";
import { sourceBytes } from "../package/internal/source.js";
import { count } from "../package/internal/numbers.js";
import { interrupt, stage } from "./board.js";
import { closeDialog, showDialog } from "./chrome.js";
import { offerChoice } from "./dialogs/choice.js";
import { byId, make } from "./dom.js";
import { isHaul, openHaul } from "./hunt/entry.js";
import { dismiss, notify } from "./notices.js";
import { isArchive, readArchive } from "./storage/archive.js";
import { begin } from "./storage/documents.js";
import { findLink, readLink } from "./storage/link.js";
import { openLink } from "./storage/visit.js";

/** The engine refuses more than this, so there is no need to read further to find that out. */
const MOST_BYTES = 128_000_000;

const picker = byId("file", "input");

async function addBoards(file: Blob): Promise<void> {
  const { added, known } = await readArchive(file);
  const others = known ? ` ${count(known)} ${known === 1 ? "was" : "were"} here already.` : "";
  const show = { label: "Show", act: () => showDialog("patterns", "yours") };
  notify(`${count(added)} board${added === 1 ? " was" : "s were"} added to yours.${others}`, show);
}

/** An image has to be guessed at, so what is made of it floats as a stamp until it is placed. */
async function takeImage(image: ImageBitmap): Promise<void> {
  const { width, height } = image;
  await stage.ask("checkImage", width, height);
  const context = new OffscreenCanvas(width, height).getContext("2d");
  context?.drawImage(image, 0, 0);
  const pixels = new Uint8Array(context?.getImageData(0, 0, width, height).data.buffer ?? new ArrayBuffer(0));
  await take(await stage.ask("readImage", pixels, width, height), "stamp");
  notify("These are the cells that were found in the image. Place them, or press Escape.");
}

/** Opens a pattern, a link or a file of boards, or gives a stamp. `paste` leaves the choice to the engine. */
export async function take(source: string | Blob, as: "board" | "stamp" | "paste", entry?: string): Promise<void> {
  dismiss();
  if (source instanceof Blob && (await isArchive(source))) return addBoards(source);
  if (source instanceof Blob && (await isHaul(source))) return openHaul(source);
  const image = source instanceof Blob && (await createImageBitmap(source).catch(() => undefined));
  if (image) return takeImage(image);
  const link = typeof source === "string" && findLink(source);
  if (link && as !== "stamp") return void (await openLink(link));
  const content = source instanceof Blob ? await source.slice(0, MOST_BYTES + 1).arrayBuffer() : source;
  const bytes = sourceBytes(link ? readLink(link).pattern : content);
  const before = stage.shown?.document;
  interrupt();
  try {
    await (as === "board" ? stage.run("open", bytes, entry) : stage.run("paste", bytes, as === "stamp"));
    if (stage.shown?.document !== before) await stage.autostart();
  } catch (error) {
    const { kind, entries = [] } = error as Failure;
    if (kind !== "choice") throw error;
    offerChoice(entries, (entry) => stage.report(take(source, "board", entry)));
  }
}

/** Rule files go first, since a pattern that comes with them may need them. */
async function takeAll(files: File[]): Promise<void> {
  const isRule = ({ name }: File): number => Number(/\.rule$/i.test(name));
  for (const file of files.sort((a, b) => isRule(b) - isRule(a))) await take(file, "board");
}

/** Under the chosen rule and board, unless it is opened as it is. Gives whether it was, since a load can be cancelled. */
export async function openExample(source: string, how: "openExample" | "open" = "openExample"): Promise<boolean> {
  dismiss();
  interrupt();
  const isOpened = await begin("example", stage.run(how, sourceBytes(source)));
  if (isOpened) await stage.autostart();
  return isOpened;
}

export function chooseFile(): void {
  picker.click();
}

/** Saves under a name, less whatever a file system might take for something else. */
export function download(content: BlobPart, extension: string, type: string, name = stage.name): void {
  const words = name.replace(/\.(rle|cells|life?|mcl?|txt)(\.gz)?$/i, "").match(/[\p{L}\p{N}\p{M}]+/gu);
  const href = URL.createObjectURL(new Blob([content], { type }));
  make("a", { href, download: `${words?.join("-").slice(0, 80) ?? "pattern"}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function startFiles(): void {
  picker.addEventListener("change", () => {
    closeDialog();
    stage.report(takeAll([...(picker.files ?? [])]).finally(() => (picker.value = "")));
  });

  const showDropping = (dropping: boolean): boolean => document.body.classList.toggle("dropping", dropping);
  document.addEventListener("dragover", (event) => {
    event.preventDefault();
    showDropping(true);
  });
  document.addEventListener("dragleave", () => showDropping(false));
  document.addEventListener("drop", (event) => {
    showDropping(false);
    const [files, text] = [[...(event.dataTransfer?.files ?? [])], event.dataTransfer?.getData("text/plain") ?? ""];
    if (files.length === 0 && (!text || document.querySelector("dialog[open]"))) return;
    event.preventDefault();
    closeDialog();
    stage.report(files.length > 0 ? takeAll(files) : take(text, "board"));
  });
}
