// The boards that are kept in this browser.
import { actions } from "../../package/internal/actions.js";
import { count } from "../../package/internal/numbers.js";
import { stage } from "../board.js";
import { closeDialog, showDialog } from "../chrome.js";
import { byId, make, messageOf, onClick, onSubmit, thumbnail } from "../dom.js";
import { chooseFile, download, take } from "../files.js";
import { iconButton } from "../icons.js";
import { notify } from "../notices.js";
import { writeArchives } from "../storage/archive.js";
import { presentDocument, save } from "../storage/documents.js";
import { MOST_SEEN } from "../storage/housekeeping.js";
import { openKeys, whileClosed } from "../storage/locks.js";
import { add, type Entry, newestFirst, randomId, read, readAll, remove, rename } from "../storage/records.js";
import { shelfOf, type Summary, type Whole } from "../storage/shapes.js";
import { openStored } from "../storage/visit.js";
import { filter, showAllYours } from "./shelves.js";

const [error, name] = [byId("save-error"), byId("save-name", "input")];
const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** Deleted boards stay in the list until the page is left, so that a slip can be undone. */
const deleted = new Map<string, Whole>();

/** Each picture is a board in the engine, so it is made only when it comes into view. */
const pictures = new WeakMap<Element, () => Promise<string>>();
const inView = new IntersectionObserver((entries) => {
  for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
    inView.unobserve(target);
    pictures
      .get(target)?.()
      .then(
        (picture) => target.append(thumbnail(picture)),
        () => {},
      );
  }
});

function titleOf({ name, number, origin }: Summary): string {
  return (
    name ||
    (number
      ? `Board ${number}`
      : origin === "soup"
        ? "Random soup"
        : origin === "link"
          ? "Shared board"
          : "Unnamed board")
  );
}

function factsOf({ generation, population, rule }: Summary): string {
  if (!generation) return "";
  const cells = `${count(BigInt(population), 9)} cell${population === "1" ? "" : "s"}`;
  return [cells, generation !== "0" && `generation ${count(BigInt(generation), 9)}`, rule !== "B3/S23" && rule]
    .filter(Boolean)
    .join(" · ");
}

async function wholeOf(key: string): Promise<Whole> {
  return (await read(key)) ?? Promise.reject(new Error("That board has been deleted in another tab."));
}

async function attempt(work: Promise<unknown>): Promise<void> {
  error.textContent = "";
  await work.catch((failure: unknown) => (error.textContent = messageOf(failure)));
  await showYours();
  if (error.textContent) error.scrollIntoView({ block: "nearest" });
}

async function giveName(key: string | undefined, name: string): Promise<void> {
  if (key && key !== presentDocument()?.key) return whileClosed(key, () => wholeOf(key).then(() => rename(key, name)));
  await stage.ask("setName", name);
  await stage.refresh();
  await save();
}

async function duplicate(key: string): Promise<void> {
  const { summary, parts } = await wholeOf(key);
  const name = `${titleOf(summary)} copy`;
  await add({ summary: { ...summary, name, origin: "own", stamp: randomId(), savedAt: Date.now() }, parts });
}

async function erase(key: string): Promise<void> {
  if (key === presentDocument()?.key) {
    actions.reset(stage);
    await save();
  }
  await whileClosed(key, async () => {
    const whole = await wholeOf(key);
    await remove(key);
    deleted.set(key, whole);
  });
}

async function open(key: string, isOpenElsewhere: boolean): Promise<void> {
  closeDialog();
  if ((await openStored(key)) === null) throw new Error("That board has been deleted in another tab.");
  if (isOpenElsewhere) notify("That board is open in another tab, so this is a copy of it.");
}

function askName(item: HTMLElement, key: string, title: string): void {
  const field = make("input", { value: title, "aria-label": "New name", maxlength: "200", required: "" });
  const form = make("form", { class: "inline entry" }, field, make("button", { class: "primary" }, "Rename"));
  onSubmit(form, () => attempt(giveName(key, field.value.trim())));
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    event.preventDefault();
    void showYours();
  });
  item.replaceChildren(form, iconButton("close", "Keep the old name", showYours));
  field.select();
}

function tile([key, summary]: Entry, openElsewhere: (string | undefined)[]): HTMLElement {
  if (!summary)
    return make("li", { class: "hint entry" }, "A record that this version cannot read. It has been kept as it is.");
  const [title, gone] = [titleOf(summary), deleted.get(key)];
  const item = make("li", { "data-words": title, "data-key": key });
  if (gone) {
    const undo = make("button", { class: "link" }, "Undo");
    onClick(undo, () => attempt(add(gone, key).then(() => deleted.delete(key))));
    item.append(make("span", { class: "hint entry" }, `Deleted ${title}`), undo);
    return item;
  }
  const isHere = key === presentDocument()?.key;
  const isElsewhere = !isHere && openElsewhere.includes(key);
  const place = isHere ? "On the board now" : isElsewhere ? "Open in another tab" : when.format(summary.savedAt);
  const frame = make("span", { class: "frame" });
  pictures.set(frame, async () => summary.picture || stage.ask("pictureOf", (await wholeOf(key)).parts.pattern));
  inView.observe(frame);
  const words = make("span", {}, make("b", {}, title), make("small", {}, factsOf(summary)), make("small", {}, place));
  const button = make("button", { class: "entry" }, frame, words);
  onClick(button, () => stage.report(open(key, isElsewhere)));
  const stamp = (): void =>
    stage.report(wholeOf(key).then(({ parts }) => (closeDialog(), take(parts.pattern, "stamp"))));
  const buttons = [
    iconButton("stamp", `Stamp ${title}`, stamp),
    iconButton("copy", `Duplicate ${title}`, () => attempt(duplicate(key))),
    iconButton("rename", `Rename ${title}`, () => askName(item, key, title)),
    iconButton("delete", `Delete ${title}`, () => attempt(erase(key))),
  ];
  item.append(button, make("span", { class: "actions" }, ...buttons.slice(0, isElsewhere ? 2 : 4)));
  return item;
}

async function showYours(): Promise<void> {
  const fail = (failure: unknown): void => void (error.textContent = messageOf(failure));
  await save().catch(fail);
  const [stored, open, isSafe] = await Promise.all([
    readAll().catch(fail),
    openKeys(),
    navigator.storage?.persisted?.(),
  ]);
  const entries = [...(stored ?? []), ...[...deleted].map(([key, { summary }]): Entry => [key, summary])].sort(
    newestFirst,
  );
  const focused = document.activeElement?.closest<HTMLElement>("#yours [data-key]")?.dataset.key;
  inView.disconnect();
  for (const [id, shelf] of Object.entries({ saved: "own", recent: "seen" })) {
    const onShelf = entries.filter(([, summary]) => (summary ? shelfOf(summary) : "own") === shelf);
    byId(id).replaceChildren(...onShelf.map((entry) => tile(entry, open)));
  }
  if (focused) document.querySelector<HTMLElement>(`#yours [data-key="${CSS.escape(focused)}"] button`)?.focus();
  byId("recent-title").hidden = !byId("recent").hasChildNodes();
  byId("may-clear").hidden = isSafe === true;
  filter();
}

export function prepareYours(isWanted: boolean): Promise<void> {
  [error.textContent, name.value] = ["", stage.name];
  if (isWanted) showAllYours();
  return showYours();
}

export function startYours(): void {
  byId("most-seen").textContent = String(MOST_SEEN);
  onSubmit(byId("save-form"), () => attempt(giveName(undefined, name.value)).then(showAllYours));
  onClick(byId("save-here"), () => {
    closeDialog();
    showDialog("patterns", "yours");
    name.select();
  });
  const downloadAll = async (): Promise<void> => {
    await save().catch(() => {});
    for (const file of await writeArchives()) download(file, "json", file.type, "lifeboard boards");
  };
  onClick(byId("download-all"), () => attempt(downloadAll()));
  onClick(byId("add-boards"), chooseFile);
}
