// Opening stored boards and links, and which of them an address stands for: the tab's own board after
// a reload or Back, or else the link in the address, or else the latest board.
import type { Stored } from "#bindings";
import { sourceBytes } from "../../package/internal/source.js";
import { interrupt, stage } from "../board.js";
import { messageOf } from "../dom.js";
import { complain, dismiss, notify } from "../notices.js";
import { BoardDocument } from "./document.js";
import { begin, navigate, presentDocument, save } from "./documents.js";
import { takeGeneration } from "./last-seen.js";
import { DAMAGED, isLink, readLink } from "./link.js";
import { claim } from "./locks.js";
import { read, readAll } from "./records.js";
import type { Parts } from "./shapes.js";

/** The milliseconds that the page before a reload may take to let go of its board. */
const HANDOVER = 700;

let arriving: Promise<unknown> = Promise.resolve();

/** Gives whether it did, since a load can be cancelled. */
export function reopen(
  document: BoardDocument,
  { summary, parts }: { summary: Stored; parts: Omit<Parts, "pattern"> & { pattern: string | Uint8Array } },
): Promise<boolean> {
  const { pattern, ...past } = parts;
  interrupt();
  return begin(document, stage.run("reopen", sourceBytes(pattern), { ...summary, ...past }));
}

/** Gives `null` if there is no such board, and otherwise whether it was opened. */
export async function openStored(key: string, patience = 0): Promise<boolean | null> {
  // It may be a board that this tab has only just left, or is at.
  if (presentDocument()) await save().catch(() => {});
  if (key === presentDocument()?.key) return true;
  const release = await claim(key, patience);
  let isOpened = false;
  try {
    const whole = await read(key);
    if (whole === null) return null;
    if (!whole) throw new Error("It is from a newer Lifeboard, or damaged");
    const document = BoardDocument.from(key, whole, release);
    if (history.state?.board === key) document.fragment = location.hash;
    isOpened = await reopen(document, whole);
    const reached = isOpened && release ? takeGeneration(key, whole.summary.stamp) : undefined;
    if (reached !== undefined) stage.report(stage.run("goTo", reached));
    return isOpened;
  } finally {
    if (!isOpened) release?.();
  }
}

/** The board that a new tab starts from. One that cannot be read is the last resort, so that its owner is told. */
async function latestKey(): Promise<string | undefined> {
  const entries = await readAll().catch(() => []);
  const isLatest = ([, summary]: (typeof entries)[0]): unknown => summary && !["link", "copy"].includes(summary.origin);
  return (entries.find(isLatest) ?? entries.find(([, summary]) => !summary))?.[0];
}

export async function openLink(fragment: string): Promise<boolean> {
  const { pattern, ...summary } = readLink(fragment);
  const own = presentDocument()?.key ?? (await latestKey());
  const document = Object.assign(new BoardDocument("link"), { fragment });
  const isOpened = await reopen(document, { summary, parts: { pattern } }).catch((cause: unknown) => {
    throw new Error(DAMAGED, { cause });
  });
  if (isOpened && own && (await read(own).catch(() => null))?.summary.isBlank === false)
    notify("This is a shared board. Yours is kept.", {
      label: "Back to mine",
      act: () => stage.report(openStored(own)),
    });
  return isOpened;
}

/** Gives whether there is such a board. */
async function resume(key: string | undefined, patience = 0): Promise<boolean> {
  try {
    const isOpened = key === undefined ? null : await openStored(key, patience);
    if (isOpened === false) notify("Your last board is kept under Patterns, Yours.");
    return isOpened !== null;
  } catch (error) {
    complain(
      `Your last board could not be opened, and has been kept as it is. ${messageOf(error).replace(/\.$/, "")}.`,
    );
    return true;
  }
}

async function arrive(key: unknown, fragment: string): Promise<void> {
  const isFirst = !presentDocument();
  // What was said was about the board that is being left.
  if (!isFirst) dismiss();
  if (typeof key === "string" && (await resume(key, HANDOVER))) return;
  if (isLink(fragment) && (await openLink(fragment).catch(complain))) return;
  if (isFirst) await resume(await latestKey());
}

/** Resolves when the first board is open. */
export function startVisit(): Promise<unknown> {
  const openEntry = (): Promise<unknown> => {
    const [key, { hash }] = [history.state?.board, location];
    return (arriving = arriving.then(() => arrive(key, hash)));
  };
  // This is also all that a link does when it is opened in this tab, since only the fragment changes.
  addEventListener("popstate", () => void navigate(openEntry()));
  return openEntry();
}
