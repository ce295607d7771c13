// Takes the documents that the engine has to save, and keeps each until it has been written.
import { signal } from "@preact/signals-core";
import type { Editor } from "../editor/editor.js";
import type { SavedBoard } from "../editor/types.js";
import { randomId } from "./database.js";
import { Queue } from "./queue.js";
import { newKey, nextNumber } from "./records.js";
import type { RuleFiles } from "./rule-files.js";
import { type Parts, shelfOf, type Whole } from "./shapes.js";
import type { Store } from "./store.js";

/** A document as the engine last gave it. */
export interface Draft extends Omit<SavedBoard, "pattern" | "past"> {
  parts: Parts;
  /** The parts that have changed since the record was written, or `undefined` if nothing at all has. */
  unwritten: Partial<Parts> | undefined;
}

export class Saver {
  /** The open document's key, version and summary at the last save. It changes whenever anything that is saved does. */
  readonly fingerprint = signal("");

  readonly #editor: Editor;
  readonly #store: Store;
  readonly #ruleFiles: RuleFiles;
  readonly #queue = new Queue();
  /** The open document, and those that were left and could not be written yet. */
  readonly #drafts = new Map<string, Draft>();
  /** For each document that has had a record: the version that was last written, and the board's number. */
  readonly #written = new Map<string, { version?: number; number: number }>();
  #open: Draft | undefined;
  #savedAt = 0;
  #hasAskedToPersist = false;

  constructor(editor: Editor, store: Store, ruleFiles: RuleFiles) {
    [this.#editor, this.#store, this.#ruleFiles] = [editor, store, ruleFiles];
  }

  /** Writes whatever has changed. What fails stays to be written the next time. */
  save(): Promise<void> {
    return this.#queue.add(async () => {
      const { boards, ruleFiles, failure } = await this.#editor.ask("takeSaves");
      for (const board of boards) this.#take(board);
      await this.#ruleFiles.save(ruleFiles);
      for (const draft of [...this.#drafts.values()]) await this.#flush(draft);
      if (failure) throw new Error(failure);
    });
  }

  /** Whether the document's record holds this version of it. */
  isWritten({ key, version }: { key: string; version: number }): boolean {
    return this.#written.get(key)?.version === version;
  }

  /** Whether leaving the page now would lose an edit. */
  get hasUnwrittenEdit(): boolean {
    const { document } = this.#editor.status;
    const left = [...this.#drafts.values()].filter(({ isOpen, summary }) => !isOpen && !summary.isBlank);
    return (!document.isBlank && !this.isWritten(document)) || left.some((draft) => !this.isWritten(draft));
  }

  draftOf(key: string): Draft | undefined {
    return this.#drafts.get(key);
  }

  /** Notes what a record holds, before the engine reopens it. The engine then gives only the parts that change. */
  adopt(key: string, { summary, parts }: Whole): void {
    this.#store.stamps.set(key, summary.stamp);
    this.#written.set(key, { version: 0, number: summary.number });
    this.#drafts.set(key, { key, version: 0, isOpen: true, summary, parts, unwritten: undefined });
  }

  /** Lets go of a record that the engine did not reopen after all. */
  abandon(key: string): void {
    if (key === this.#open?.key) return;
    this.#drafts.delete(key);
    this.#store.release(key);
  }

  /** For when the engine has been lost with its documents. Gives the one that was open. */
  closeAll(): Promise<Draft | undefined> {
    return this.#queue.add(() => {
      for (const draft of this.#drafts.values()) draft.isOpen = false;
      // The next engine counts versions afresh.
      for (const written of this.#written.values()) written.version = undefined;
      return this.#open;
    });
  }

  #take({ pattern, past, ...board }: SavedBoard): void {
    const old = this.#drafts.get(board.key);
    const changed = { ...(pattern !== null && { pattern }), ...past };
    const fingerprintOf = ({ key, version, summary }: typeof board): string => JSON.stringify([key, version, summary]);
    const isSame = old && pattern === null && past === null && fingerprintOf(old) === fingerprintOf(board);
    const unwritten = isSame ? old.unwritten : { ...old?.unwritten, ...changed };
    const draft = { ...board, parts: { ...old?.parts, ...changed } as Parts, unwritten };
    // The drafts are written in this order, so the open one gets the latest time.
    this.#drafts.delete(board.key);
    this.#drafts.set(board.key, draft);
    if (board.isOpen) [this.#open, this.fingerprint.value] = [draft, fingerprintOf(board)];
    else if (board.key === this.#open?.key) this.#open = undefined;
  }

  async #flush(draft: Draft): Promise<void> {
    const { isBlank, name } = draft.summary;
    const isWorthless = !draft.isOpen && isBlank && !name && !this.#written.has(draft.key);
    if (draft.unwritten && !isWorthless) while (!(await this.#write(draft))) await this.#rekey(draft);
    if (draft.isOpen || this.#drafts.get(draft.key) !== draft) return;
    this.#drafts.delete(draft.key);
    this.#store.release(draft.key);
  }

  /** Gives false if the record now belongs to another tab. */
  async #write(draft: Draft): Promise<boolean> {
    const { key, version, parts, unwritten = {} } = draft;
    const [isOwn, isNew] = [shelfOf(draft.summary) === "own", !this.#written.has(key)];
    const written = this.#written.get(key) ?? { number: 0 };
    this.#written.set(key, written);
    if (isOwn && !draft.summary.name) written.number ||= await nextNumber();
    const stamp = (this.isWritten(draft) && this.#store.stamps.get(key)) || randomId();
    const savedAt = (this.#savedAt = Math.max(Date.now(), this.#savedAt + 1));
    const summary = { ...draft.summary, stamp, savedAt, number: written.number };
    if (!(await this.#store.write(key, { summary, parts }, unwritten))) return false;
    [written.version, draft.unwritten] = [version, undefined];

    // Neither of these is worth a complaint if it fails.
    if (isNew) this.#store.prune().catch(() => {});
    if (isOwn && !this.#hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
    this.#hasAskedToPersist ||= isOwn;
    return true;
  }

  async #rekey(draft: Draft): Promise<void> {
    const { key } = draft;
    this.#drafts.delete(key);
    this.#store.release(key);
    draft.key = newKey();
    this.#drafts.set(draft.key, draft);
    await this.#editor.run({ rekey: { key, newKey: draft.key } });
  }
}
