// The documents that this tab has had, by the engine's numbers for them.
//
// The engine begins a new one whenever the cells are replaced, and holds on to the last state of the
// old one until it is asked for. So nothing has to be saved before a board is opened.
import type { Kept } from "#bindings";
import { stage } from "../board.js";
import { BoardDocument } from "./document.js";
import { tidyUp } from "./housekeeping.js";
import { isLink } from "./link.js";
import type { Origin } from "./shapes.js";

const documents = new Map<number, BoardDocument>();
/** Those that have been left, until they are written. */
const left = new Set<BoardDocument>();
/** Until these are over, a document may be unknown only for the moment. */
const beginnings = new Set<Promise<unknown>>();
let present: BoardDocument | undefined;
let saving: Promise<unknown> = Promise.resolve();
/** How many history entries the tab has gone to whose boards are not open yet. */
let navigations = 0;

export const presentDocument = (): BoardDocument | undefined => present;

/** `command` gives the number of the document that it begins, if it does. This gives whether it did. */
export async function begin(document: BoardDocument | Origin, command: Promise<unknown>): Promise<boolean> {
  const beginning = command.then((number) => {
    if (typeof number === "number")
      documents.set(number, typeof document === "string" ? new BoardDocument(document) : document);
    return typeof number === "number";
  });
  beginnings.add(beginning);
  return beginning.finally(() => beginnings.delete(beginning));
}

async function absorb(kept: Kept): Promise<BoardDocument> {
  if (!documents.has(kept.document)) await Promise.allSettled(beginnings);
  // The blank board that a visit starts with is nobody's latest until it is edited.
  const document = documents.get(kept.document) ?? new BoardDocument(kept.document === 0 ? "copy" : "own");
  documents.set(kept.document, document);
  document.absorb(kept);
  return document;
}

/** Puts the board in the tab's history, where a reload and Back find it. */
function remember(): void {
  // During a navigation the entry is already the new one, but the present board is still the old one.
  if (!present || navigations > 0) return;
  const fragment = isLink(location.hash) && location.hash !== present.fragment ? "" : location.hash;
  if (history.state?.board !== present.key || fragment !== location.hash)
    history.replaceState({ board: present.key }, "", location.pathname + location.search + fragment);
}

async function saveNow(): Promise<void> {
  const place = (): string => `${present?.key} ${present?.fragment}`;
  const before = place();
  const [gone, kept] = await Promise.allSettled([stage.ask("takeLeft"), stage.ask("keep")]);
  for (const kept of gone.status === "fulfilled" ? gone.value : []) left.add(await absorb(kept));
  present =
    kept.status === "fulfilled" ? await absorb(kept.value) : left.has(present as BoardDocument) ? undefined : present;
  if (present) left.delete(present);
  try {
    for (const document of left) await document.close().then(() => left.delete(document));
    if (kept.status === "rejected") throw kept.reason;
    const summary = await present?.write();
    if (summary) tidyUp(summary, place() !== before);
  } finally {
    if (place() !== before) remember();
  }
}

/** Writes whatever has changed. What fails stays to be written the next time. */
export function save(): Promise<void> {
  const done = saving.then(saveNow);
  saving = done.catch(() => {});
  return done;
}

/** Leaves the history entry alone until `opening` has put that entry's board on the page. */
export async function navigate(opening: Promise<unknown>): Promise<void> {
  navigations++;
  await opening.then(save).catch(() => {});
  navigations--;
  remember();
}

/** Whether leaving the page now would lose an edit. */
export function hasUnsavedEdit(): boolean {
  const { shown } = stage;
  const isBehind = shown && documents.get(shown.document)?.writtenRevision !== shown.revision;
  return (
    Boolean(isBehind && (shown.population > 0n || shown.start !== undefined)) ||
    [...left].some((document) => document.hasUnwrittenCells)
  );
}

/** The engine has been lost, and the next numbers its documents from 0 again. */
export function forgetNumbers(): void {
  documents.clear();
  if (present) left.add(present);
}
