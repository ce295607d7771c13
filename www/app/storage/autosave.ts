// When the board is saved.
import { effect, type ReadonlySignal, signal } from "@preact/signals-core";
import { messageOf } from "../dom.js";
import type { Editor } from "../editor/editor.js";
import type { Notices, Warning } from "../notices.js";
import type { Boards } from "./boards.js";
import { noteLastSeen, takeLastSeen } from "./last-seen.js";

/** The least milliseconds between saves: after an edit, after a change of view or a step, and while the board runs. */
const [EDIT_GAP, VIEW_GAP, RUNNING_GAP] = [30, 250, 1500];
/** Saving holds up the engine, so the gap is also at least this many times as long as the last save took. */
const [PAUSED_FACTOR, RUNNING_FACTOR] = [3, 30];
const [FIRST_RETRY, LAST_RETRY] = [1000, 30_000];

/** Resolves after the first save. Nothing is saved while `isRecovering`, since the engine's board is then empty. */
export function startAutosave(
  editor: Editor,
  notices: Notices,
  boards: Boards,
  isRecovering: ReadonlySignal<boolean>,
): Promise<void> {
  const warning = signal<Warning | undefined>(undefined);
  let timer: ReturnType<typeof setTimeout> | undefined;
  let [due, savedAt, cost, retry] = [Infinity, -Infinity, 0, 0];
  let isSaving = false;

  function saveAfter(gap: number): void {
    const time = savedAt + Math.max(gap, retry);
    if (time >= due) return;
    clearTimeout(timer);
    [due, timer] = [time, setTimeout(saveNow, time - performance.now())];
  }

  async function saveNow(): Promise<void> {
    clearTimeout(timer);
    due = Infinity;
    const start = performance.now();
    if (isSaving || isRecovering.peek()) {
      savedAt = start;
      return saveAfter(EDIT_GAP);
    }
    try {
      isSaving = true;
      await boards.save();
      takeLastSeen(boards.openKey);
      [warning.value, retry] = [undefined, 0];
    } catch (error) {
      const text = messageOf(error);
      if (!isRecovering.peek() && text !== warning.peek()?.text) warning.value = { text };
      retry = Math.min(LAST_RETRY, 2 * retry || FIRST_RETRY);
    }
    [isSaving, savedAt, cost] = [false, performance.now(), performance.now() - start];
    if (retry) saveAfter(RUNNING_FACTOR * cost);
  }

  function leave(): void {
    if (due === Infinity && !isSaving) return;
    const { document } = editor.status;
    const stamp = boards.saver.isWritten(document) && boards.store.stamps.get(document.key);
    if (stamp) noteLastSeen(document.key, stamp, editor.frame.peek());
    void saveNow();
  }

  let editSeen = "";
  effect(() => {
    const { running, progress } = editor.frame.value;
    // The tour's progress is saved as promptly as an edit.
    const edit = JSON.stringify([editor.status.document.key, editor.status.document.version, editor.status.guide]);
    if (edit !== editSeen) saveAfter(Math.max(EDIT_GAP, PAUSED_FACTOR * cost));
    else if (running || progress !== undefined) saveAfter(Math.max(RUNNING_GAP, RUNNING_FACTOR * cost));
    else saveAfter(Math.max(VIEW_GAP, PAUSED_FACTOR * cost));
    editSeen = edit;
  });
  notices.warn(warning);
  document.addEventListener("visibilitychange", () => document.hidden && leave());
  addEventListener("pagehide", leave);
  addEventListener("beforeunload", (event) => boards.saver.hasUnwrittenEdit && event.preventDefault());
  return saveNow();
}
