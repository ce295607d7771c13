// What the page can do with the boards that are kept in this browser.
import { sourceBytes } from "../../package/internal/source.js";
import type { Editor } from "../editor/editor.js";
import type { Stored } from "../editor/types.js";
import { t } from "../messages/messages.js";
import type { Notices } from "../notices.js";
import { randomId } from "./database.js";
import { takeLastSeen } from "./last-seen.js";
import { readLink } from "./link.js";
import { MOMENT } from "./locks.js";
import { type Entry, latestKey, newestFirst, newKey, read, readAll, readListed } from "./records.js";
import type { RuleFiles } from "./rule-files.js";
import { type Draft, Saver } from "./saver.js";
import type { Whole } from "./shapes.js";
import { Store } from "./store.js";

function toStored({ key, summary, parts }: Pick<Draft, "key" | "summary" | "parts">): Stored {
  const { origin, view, speed, name, furthest, guide, look } = summary;
  const past = { start: parts.start, edits: parts.edits ?? undefined, furthest: furthest || undefined };
  const pattern = sourceBytes(parts.pattern);
  return {
    key,
    origin,
    isStored: false,
    pattern,
    view,
    speed,
    name,
    guide: guide ?? undefined,
    look: look ?? undefined,
    ...past,
  };
}

export class Boards {
  readonly store = new Store();
  readonly saver: Saver;

  readonly #editor: Editor;
  readonly #notices: Notices;
  readonly #ruleFiles: RuleFiles;
  /** Deleted boards stay here until the page is left, so that a slip can be undone. */
  readonly #deleted = new Map<string, Whole>();

  constructor(editor: Editor, notices: Notices, ruleFiles: RuleFiles) {
    [this.#editor, this.#notices, this.#ruleFiles] = [editor, notices, ruleFiles];
    this.saver = new Saver(editor, this.store, ruleFiles);
  }

  get openKey(): string {
    return this.#editor.status.document.key;
  }

  /** Writes whatever has changed, and fails if any of it cannot be kept. */
  save(): Promise<void> {
    return this.saver.save();
  }

  /** Every board, the newest first, including those that `undelete` can bring back. */
  async list(): Promise<Entry[]> {
    const stored = await readAll();
    // The editor's undo can also bring a deleted board back.
    for (const [key] of stored) this.#deleted.delete(key);
    return [...stored, ...[...this.#deleted].map(([key, { summary }]): Entry => [key, summary])].sort(newestFirst);
  }

  isDeleted(key: string): boolean {
    return this.#deleted.has(key);
  }

  /**
   * Opens a stored board, or a copy of it if another tab still has it open after `patience` milliseconds.
   */
  async open(key: string, patience = 0): Promise<"opened" | "cancelled" | "absent"> {
    // It may be a board that this tab has open, or has only just left.
    const isKnown = this.store.stamps.has(key) || this.saver.draftOf(key) !== undefined;
    if (isKnown) await Promise.allSettled([this.save(), this.#editor.stage.refresh()]);
    if (key === this.openKey) return "opened";
    const unwritten = this.saver.draftOf(key);
    if (unwritten) return (await this.reopen(unwritten)) ? "opened" : "cancelled";

    const isHeld = await this.store.hold(key, patience || (isKnown ? MOMENT : 0));
    let isOpened = false;
    try {
      const whole = await read(key);
      if (whole === null) return "absent";
      if (!whole) throw new Error(t("board-unreadable"));
      // Another tab may have stored the board's rule file since this one started.
      await this.#ruleFiles.defineNew();
      isOpened = await (isHeld ? this.#goOnWith(key, whole) : this.#openCopy(whole));
      return isOpened ? "opened" : "cancelled";
    } finally {
      if (!isOpened) this.saver.abandon(key);
    }
  }

  /** Opens a document as the engine last gave it. Gives false if that was cancelled. */
  reopen(draft: Draft): Promise<boolean> {
    return this.#run(toStored(draft));
  }

  /** Opens the link with this fragment, and offers the way back to the board `ownKey`. Gives false if cancelled. */
  async openLink(fragment: string, ownKey: string | undefined): Promise<boolean> {
    const stored: Stored = { ...(await readLink(fragment)), key: newKey(), origin: "link", isStored: false };
    const isOpened = await this.#run(stored).catch((cause: unknown) => {
      throw new Error(t("link-damaged"), { cause });
    });
    if (!isOpened) return false;
    await this.save().catch(() => {});
    const key = ownKey ?? (await latestKey());
    if (key && (await read(key).catch(() => null))?.summary.isBlank === false && this.openKey === stored.key) {
      const act = (): void => this.#editor.report(this.open(key));
      this.#notices.tell(t("link-opened"), { label: t("link-back-to-mine"), act });
    }
    return true;
  }

  /** Leaves the open board for a blank one. A board that is blank and has no name stays as it is. */
  async openBlank(): Promise<void> {
    // During the tour, Reset would begin the step again.
    await this.#editor.run("closeGuide");
    await this.#editor.run("reset");
  }

  async rename(key: string, name: string): Promise<void> {
    await this.save();
    if (key !== this.openKey) await this.store.rename(key, name);
    // The editor may hold a closed board too, for undo.
    await this.#editor.run({ rename: { key, name } });
    await this.save();
  }

  async duplicate(key: string, name: string): Promise<void> {
    const { summary, parts } = await readListed(key);
    const changes = { name, origin: "own" as const, number: 0, stamp: randomId(), savedAt: Date.now() };
    await this.store.add({ summary: { ...summary, ...changes }, parts });
  }

  async delete(key: string): Promise<void> {
    if (key === this.openKey) {
      await this.openBlank();
      // Deleting is how room is made when storage is full, so a save that fails does not stop it.
      await this.save().catch(() => {});
      if (key === this.openKey) return;
    }
    this.saver.abandon(key);
    this.#deleted.set(key, await this.store.remove(key));
  }

  async undelete(key: string): Promise<void> {
    const whole = this.#deleted.get(key);
    if (whole) await this.store.add(whole, key);
    this.#deleted.delete(key);
  }

  /** Opens a board whose lock this tab holds, to be saved in the same record. */
  async #goOnWith(key: string, whole: Whole): Promise<boolean> {
    const [seen, { stamp }] = [this.store.stamps.get(key), whole.summary];
    // Undo may hold this board as it was before another tab edited it. That one must not be saved over the edit.
    if (seen !== undefined && seen !== stamp) await this.#editor.run({ rekey: { key, newKey: newKey() } });
    this.saver.adopt(key, whole);
    const stored = toStored({ key, ...whole });
    const { generation, furthest = stored.furthest, speed = stored.speed } = takeLastSeen(key, stamp) ?? {};
    if (!(await this.#run({ ...stored, furthest, speed, isStored: true }))) return false;
    if (generation !== undefined) this.#editor.send({ goTo: generation });
    return true;
  }

  #openCopy(whole: Whole): Promise<boolean> {
    return this.#run({ ...toStored({ key: newKey(), ...whole }), origin: "copy" });
  }

  #run(stored: Stored): Promise<boolean> {
    return this.#editor.run({ reopen: stored });
  }
}
