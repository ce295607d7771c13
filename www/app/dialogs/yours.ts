// The boards that are kept in this browser.
import { batch, computed, effect, signal } from "@preact/signals-core";
import { count } from "../../package/internal/numbers.js";
import { bind, bindText, byId, make, messageOf, onClick, onSubmit, showWhile, thumbnail } from "../dom.js";
import { download } from "../files.js";
import { iconButton } from "../icons.js";
import { locale, t } from "../messages/messages.js";
import type { Page } from "../page.js";
import { writeArchives } from "../storage/archive.js";
import { lockedKeys } from "../storage/locks.js";
import { type Entry, readListed } from "../storage/records.js";
import { shelfOf, type Summary } from "../storage/shapes.js";
import { MOST_SEEN } from "../storage/store.js";
import { type Shelves, YOURS } from "./shelves.js";

interface Listing {
  entries: Entry[];
  /** The keys of the boards that any tab has open. */
  locked: (string | undefined)[];
  /** Whether the browser has promised not to clear its storage. */
  isPersisted: boolean;
}

function titleOf({ name, number, origin }: Summary): string {
  if (name) return name;
  if (number) return t("board-numbered", { number: String(number) });
  return t(origin === "soup" ? "board-soup" : origin === "link" ? "board-shared" : "board-unnamed");
}

function factsOf({ generation, population, rule }: Summary): string {
  if (!generation) return "";
  const facts = [
    t("board-cells", { count: BigInt(population), cells: count(BigInt(population), 9) }),
    generation !== "0" && t("board-generation", { generation: count(BigInt(generation), 9) }),
    rule !== "B3/S23" && rule,
  ];
  return facts.filter(Boolean).join(" · ");
}

function matches(title: string, query: string): boolean {
  const searchable = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}\s]/gu, "");
  return searchable(query)
    .split(/\s+/)
    .every((word) => searchable(title).includes(word));
}

/** Frames for boards' pictures. Each picture is a board in the engine, so it is made only when it comes into view. */
class Pictures {
  readonly #patterns = new WeakMap<Element, () => Promise<string>>();
  readonly #inView = new IntersectionObserver((sightings) => {
    for (const { target } of sightings.filter(({ isIntersecting }) => isIntersecting)) {
      this.#inView.unobserve(target);
      const pattern = this.#patterns.get(target)?.();
      pattern?.then((pattern) => target.append(thumbnail(pattern))).catch(() => {});
    }
  });

  frame(pattern: () => Promise<string>): HTMLElement {
    const frame = make("span", { class: "frame" });
    this.#patterns.set(frame, pattern);
    this.#inView.observe(frame);
    return frame;
  }

  forgetAll(): void {
    this.#inView.disconnect();
  }
}

export function startYours(page: Page, shelves: Shelves): { prepare(isWanted: boolean): Promise<void> } {
  const { editor, notices, dialogs, boards, files } = page;
  const nameField = byId("save-name", "input");
  const when = new Intl.DateTimeFormat(locale.startsWith("en") ? undefined : locale, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const pictures = new Pictures();
  const listing = signal<Listing>({ entries: [], locked: [], isPersisted: false });
  /** The key of the board whose new name is being typed. */
  const renaming = signal<string | undefined>(undefined);
  const error = signal("");
  const fail = (failure: unknown): void => void (error.value = messageOf(failure));

  async function refresh(): Promise<void> {
    await boards.save().catch(fail);
    const [entries, locked, isPersisted] = await Promise.all([
      boards.list().catch(fail),
      lockedKeys(),
      navigator.storage?.persisted?.(),
    ]);
    batch(() => {
      listing.value = { entries: entries ?? [], locked, isPersisted: isPersisted === true };
      renaming.value = undefined;
    });
  }

  async function attempt(work: Promise<unknown>): Promise<void> {
    error.value = "";
    await work.catch(fail);
    await refresh();
    if (error.value) byId("save-error").scrollIntoView({ block: "nearest" });
  }

  async function open(key: string, isOpenElsewhere: boolean): Promise<void> {
    dialogs.close();
    const outcome = await boards.open(key);
    if (outcome === "absent") throw new Error(t("board-deleted-elsewhere"));
    if (outcome === "opened" && isOpenElsewhere) notices.tell(t("board-opened-as-copy"));
  }

  async function stamp(key: string): Promise<void> {
    dialogs.close();
    await files.take((await readListed(key)).parts.pattern, "stamp");
  }

  async function rename(key: string, name: string): Promise<void> {
    await boards.rename(key, name);
    // Saving under the old name would now make a copy.
    if (key === boards.openKey) nameField.value = name;
  }

  async function downloadAll(): Promise<void> {
    await boards.save().catch(() => {});
    for (const file of await writeArchives()) download(file, "json", file.type, t("archive-file-name"));
  }

  function renameForm(key: string, title: string): HTMLElement[] {
    const field = make("input", { value: title, "aria-label": t("board-new-name"), maxlength: "200", required: "" });
    const submit = make("button", { class: "primary" }, t("board-rename-submit"));
    const form = make("form", { class: "inline entry" }, field, submit);
    const cancel = (): void => void (renaming.value = undefined);
    onSubmit(form, () => attempt(rename(key, field.value.trim())));
    field.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      cancel();
    });
    return [form, iconButton("close", t("board-keep-name"), cancel)];
  }

  function deletedNote(key: string, title: string): HTMLElement[] {
    const undo = make("button", { class: "link" }, t("offer-undo"));
    onClick(undo, () => attempt(boards.undelete(key)));
    return [make("span", { class: "hint entry" }, t("board-deleted", { title })), undo];
  }

  function boardButtons(key: string, title: string, summary: Summary): HTMLElement[] {
    const isHere = key === boards.openKey;
    const isElsewhere = !isHere && listing.value.locked.includes(key);
    const place = isHere ? t("board-here") : isElsewhere ? t("board-elsewhere") : when.format(summary.savedAt);
    const frame = pictures.frame(
      async () => summary.picture || editor.ask("pictureOf", (await readListed(key)).parts.pattern),
    );
    const lines = [make("b", {}, title), make("small", {}, factsOf(summary)), make("small", {}, place)];
    const button = make("button", { class: "entry" }, frame, make("span", {}, ...lines));
    onClick(button, () => editor.report(open(key, isElsewhere)));
    const duplicate = (): Promise<void> => boards.duplicate(key, t("board-copy-name", { title }));
    const actions = [
      iconButton("stamp", t("board-stamp", { title }), () => editor.report(stamp(key))),
      iconButton("copy", t("board-duplicate", { title }), () => attempt(duplicate())),
      iconButton("rename", t("board-rename", { title }), () => (renaming.value = key)),
      iconButton("delete", t("board-delete", { title }), () => attempt(boards.delete(key))),
    ];
    return [button, make("span", { class: "actions" }, ...actions.slice(0, isElsewhere ? 2 : 4))];
  }

  function tile([key, summary]: Entry): HTMLElement {
    if (!summary) return make("li", { class: "hint entry" }, t("board-record-unreadable"));
    const contents = boards.isDeleted(key) ? deletedNote : key === renaming.value ? renameForm : boardButtons;
    return make("li", { "data-key": key }, ...contents(key, titleOf(summary), summary));
  }

  const tiles = computed(() => {
    pictures.forgetAll();
    return listing.value.entries
      .map(([key, summary]) => ({ key, summary, shelf: summary ? shelfOf(summary) : "own" }))
      .filter(({ shelf }) => shelf !== "unlisted")
      .map(({ key, summary, shelf }) => ({
        key,
        shelf,
        title: summary && titleOf(summary),
        item: tile([key, summary]),
      }));
  });
  bind(
    () => tiles.value,
    (tiles) => {
      const focused = document.activeElement?.closest<HTMLElement>("#yours [data-key]")?.dataset.key;
      for (const [id, shelf] of Object.entries({ saved: "own", recent: "seen" }))
        byId(id).replaceChildren(...tiles.filter((tile) => tile.shelf === shelf).map(({ item }) => item));
      const item = tiles.find(({ key }) => key === (renaming.value ?? focused))?.item;
      item?.querySelector<HTMLElement>("input, button")?.focus();
      item?.querySelector("input")?.select();
    },
  );
  const query = computed(() => (shelves.shelf.value === YOURS ? shelves.query.value : ""));
  const found = computed(() => tiles.value.filter(({ title = "" }) => matches(title, query.value)));
  effect(() => {
    const shown = new Set(found.value);
    for (const tile of tiles.value) tile.item.hidden = !shown.has(tile);
  });
  showWhile(byId("no-match"), () => query.value && found.value.length === 0);
  showWhile(byId("recent-title"), () => found.value.some(({ shelf }) => shelf === "seen"));
  showWhile(byId("may-clear"), () => !listing.value.isPersisted);
  effect(() => void (byId("save-error").textContent = error.value));
  byId("most-seen").textContent = t("boards-seen", { most: MOST_SEEN });

  // The page's notice is behind the dialog, so a copy is told of here too.
  const [facts, posted] = [editor.watch("document"), editor.watch("notice")];
  bindText(byId("save-note"), () => {
    const [{ name, isOwnAndNamed }, notice] = [facts.value, posted.value?.notice];
    if (notice?.kind === "saved-as-copy") return t("save-made-copy", { name: notice.name, old: notice.old });
    return isOwnAndNamed ? t("save-will-copy", { name }) : "";
  });

  onSubmit(byId("save-form"), async () => {
    await attempt(editor.run({ saveAs: nameField.value.trim() }));
    shelves.showAllYours();
  });
  onClick(byId("download-all"), () => attempt(downloadAll()));
  onClick(byId("add-boards"), () => files.choose());

  return {
    prepare(isWanted) {
      [error.value, nameField.value] = ["", editor.status.document.name];
      if (isWanted) shelves.showAllYours();
      return refresh();
    },
  };
}
