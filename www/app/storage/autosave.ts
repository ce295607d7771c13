// Keeps the tab's board, and opens it or a link at the start.
//
// Each tab writes only to a record that it holds a lock on, so tabs never overwrite each other. The
// record's key is in the tab's history, where a reload finds it. A new tab starts from the latest
// board: it takes that record over if its tab has closed, and otherwise goes on in a copy.
import { stage } from "../board.js";
import { tellMargin } from "../chrome.js";
import { messageOf } from "../dom.js";
import { complain, notify } from "../notices.js";
import { applyLenses } from "../settings.js";
import { DAMAGED, isLink, readLink } from "./link.js";
import { type BoardRecord, type BoardText, capture, newKey, readAll, remove, reopen, write } from "./records.js";

/** The milliseconds from a change to its save, paused and running. */
const PAUSED_DELAY = 100;
const RUNNING_DELAY = 1500;
/** Saving holds up the engine. A board that takes longer than this is saved as it runs only after an edit. */
const QUICK = 50;
const MOST_BOARDS = 30;

let key = "";
let fromLink = false;
/** The board as it was last saved or opened. */
let saved: BoardText | undefined;
let hasComplained = false;

export function isThisTab(recordKey: string): boolean {
  return recordKey === key;
}

/** Holds the lock on a record until the tab closes. An insecure page has no locks, and trusts only its own history. */
function claim(wanted: string): Promise<boolean> {
  if (!("locks" in navigator)) return Promise.resolve(wanted === history.state?.board);
  return new Promise((resolve) => {
    const hold = (lock: Lock | null): Promise<never> | null => (resolve(lock !== null), lock && new Promise(() => {}));
    navigator.locks.request(wanted, { ifAvailable: true }, hold).catch(() => resolve(false));
  });
}

async function writeTo(wanted: string | undefined): Promise<void> {
  key = wanted && (await claim(wanted)) ? wanted : newKey("board");
  if (key !== wanted) await claim(key);
}

function storageFailed(error: unknown): void {
  if (!hasComplained) complain(error);
  hasComplained = true;
}

async function save(): Promise<void> {
  const [board, before] = [await capture(), saved];
  if (before && board.pattern === before.pattern && board.view === before.view && board.speed === before.speed) return;
  saved = board;
  await write(key, { ...board, name: stage.name, savedAt: Date.now(), fromLink });
  if (history.state?.board !== key) history.replaceState({ board: key }, "");
  hasComplained = false;
}

function saveChanges(): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let [due, cost] = [Infinity, 0];
  const saveNow = async (): Promise<void> => {
    clearTimeout(timer);
    due = Infinity;
    const start = performance.now();
    // After a loss the board is empty until it has been brought back.
    if (stage.isOpen && !recovering) await save().catch((error: unknown) => recovering || storageFailed(error));
    cost = performance.now() - start;
  };
  let revisionSeen = stage.shown?.revision;
  stage.on("frame", ({ running, progress, revision }) => {
    const [busy, edited] = [running || progress !== undefined, revision !== revisionSeen];
    revisionSeen = revision;
    if (busy && !edited && cost > QUICK) return;
    const delay = Math.max(busy && !edited ? RUNNING_DELAY : PAUSED_DELAY, 4 * cost);
    if (performance.now() + delay >= due) return;
    clearTimeout(timer);
    [due, timer] = [performance.now() + delay, setTimeout(saveNow, delay)];
  });
  document.addEventListener("visibilitychange", () => document.hidden && due < Infinity && saveNow());
  // A link opened in this tab changes only the fragment.
  addEventListener("hashchange", ({ oldURL }) => {
    if (!isLink(location.hash) && !isLink(new URL(oldURL).hash)) return;
    const state: unknown = history.state;
    void saveNow().then(() => {
      history.replaceState(state, "");
      location.reload();
    });
  });
}

let recovering = false;

async function recover(): Promise<void> {
  // A board that brings the engine down as it opens is not tried again and again.
  if (recovering) return complain("The engine has stopped again. Reload the page to go on.");
  recovering = true;
  tellMargin();
  applyLenses();
  if (saved) await reopen(saved);
  await stage.refresh();
  recovering = false;
  complain("The engine stopped unexpectedly. It has been restarted with the last saved board.");
}

async function openLink(own: BoardRecord | undefined): Promise<boolean> {
  try {
    const board = readLink(location.hash);
    await reopen(board).catch((cause: unknown) => Promise.reject(new Error(DAMAGED, { cause })));
  } catch (error) {
    complain(error);
    return false;
  }
  if (own)
    notify("This is a shared board. Yours is kept.", {
      label: "Back to mine",
      act: () => location.assign(location.pathname + location.search),
    });
  return true;
}

async function openFirstBoard(): Promise<void> {
  const boards = ((await readAll().catch(storageFailed)) ?? []).filter(([key]) => key.startsWith("board:"));
  const readable = boards.filter((entry): entry is [string, BoardRecord] => entry[1] !== undefined);
  const reloaded = boards.find(([key]) => key === history.state?.board);
  const latest = readable.find(([, record]) => !record.fromLink);

  fromLink = !reloaded && isLink(location.hash) && (await openLink(latest?.[1]));
  const [wanted, record] = fromLink ? [] : (reloaded ?? latest ?? []);
  try {
    if (record) await reopen(record);
    else if (!fromLink && boards.length > 0 && readable.length < boards.length)
      throw new Error("It is from a newer Lifeboard, or damaged");
    fromLink ||= record?.fromLink ?? false;
    await writeTo(wanted);
  } catch (error) {
    complain(`Your last board could not be opened, and has been kept as it is. ${messageOf(error)}.`);
    await writeTo(undefined);
  }
  for (const [old] of readable.slice(MOST_BOARDS))
    if (old !== wanted && (await claim(old))) await remove(old).catch(storageFailed);
}

export async function startAutosave(): Promise<void> {
  const untouched = stage.shown?.revision === 0;
  await openFirstBoard();
  // What was just opened need not be saved again, but what was drawn while it opened must.
  if (untouched) saved = await capture().catch(() => undefined);
  saveChanges();
  stage.on("loss", () => stage.report(recover()));
}
