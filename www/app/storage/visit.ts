// Keeps the tab's history and its board in step.
//
// A history entry stands for the board whose key is in its state, or else for the link in its address. A new tab with
// neither opens the latest board.
import { effect, type ReadonlySignal, signal } from "@preact/signals-core";
import { messageOf } from "../dom.js";
import type { Editor } from "../editor/editor.js";
import { t } from "../messages/messages.js";
import type { Notices } from "../notices.js";
import type { Boards } from "./boards.js";
import { isLink } from "./link.js";
import { Queue } from "./queue.js";
import { latestKey } from "./records.js";
import { isText } from "./shapes.js";

/** The milliseconds that the page before a reload may take to let go of its board. */
const HANDOVER = 700;

/** The key of the board that the present history entry stands for. */
export function entryKey(): string | undefined {
  return isText(history.state?.board) ? history.state.board : undefined;
}

/** Resolves when the first board is open. */
export function startVisit(
  editor: Editor,
  notices: Notices,
  boards: Boards,
  isRecovering: ReadonlySignal<boolean>,
): Promise<void> {
  const queue = new Queue();
  /** How many history entries the tab has gone to whose boards are not open yet. */
  const arrivals = signal(0);
  /** The board as it was opened for the address. Once it is otherwise, a link in the address no longer holds it. */
  let asOpened: { key: string; version: number; fingerprint: string } | undefined;

  /** Opens a stored board, or says why not. */
  async function resume(key: string | undefined, patience = 0): Promise<"opened" | "cancelled" | "absent" | "failed"> {
    try {
      const outcome = key === undefined ? "absent" : await boards.open(key, patience);
      if (outcome === "cancelled") notices.tell(t("last-board-kept"));
      return outcome;
    } catch (error) {
      notices.complain(t("last-board-failed", { reason: messageOf(error).replace(/\.$/, "") }));
      return "failed";
    }
  }

  /** Gives whether the board that is now open is the one that the entry stands for. */
  async function openEntry(key: string | undefined, fragment: string, isFirst: boolean): Promise<boolean> {
    const outcome = await resume(key, HANDOVER);
    if (outcome !== "absent") return outcome === "opened";
    if (isLink(fragment)) {
      const opening = boards.openLink(fragment, isFirst ? undefined : boards.openKey);
      if (await opening.catch((error: unknown) => notices.complain(error))) return true;
    }
    // An entry whose own board is gone gets a blank one, because any other might be taken for it.
    if (key === undefined && isFirst) await resume(await latestKey());
    else if (key !== undefined && !isFirst) await boards.openBlank();
    return false;
  }

  function arrive(isFirst: boolean): Promise<void> {
    const [key, { hash }] = [entryKey(), location];
    arrivals.value++;
    const arrival = queue.add(async () => {
      // What was said was about the board that is being left.
      if (!isFirst) notices.dismiss();
      asOpened = undefined;
      if (!(await openEntry(key, hash, isFirst)) || !isLink(hash)) return;
      const { document } = editor.status;
      await boards.save().catch(() => {});
      asOpened = { key: document.key, version: document.version, fingerprint: boards.saver.fingerprint.peek() };
    });
    return arrival.finally(() => arrivals.value--);
  }

  const first = arrive(true);
  // This is also all that a link does when it is opened in this tab, since only the fragment changes.
  addEventListener("popstate", () => editor.report(arrive(false)));

  const facts = editor.watch("document");
  effect(() => {
    const [{ key, version }, fingerprint] = [facts.value, boards.saver.fingerprint.value];
    // During a navigation the entry is already the new one, while the board is still the old one.
    if (arrivals.value > 0 || isRecovering.value) return;
    const isAsOpened = key === asOpened?.key && version === asOpened.version && fingerprint === asOpened.fingerprint;
    const fragment = isLink(location.hash) && !isAsOpened ? "" : location.hash;
    if (entryKey() === key && fragment === location.hash) return;
    try {
      history.replaceState({ board: key }, "", location.pathname + location.search + fragment);
    } catch {
      // Safari refuses when it is asked too often. The next change to the board asks again.
    }
  });
  return first;
}
