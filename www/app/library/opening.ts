// Putting a pattern of the catalogue on a new board.
import { translated } from "../messages/messages.js";
import type { Page } from "../page.js";
import { type Entry, sourceOf } from "./entry.js";
import { scriptOf, type Showpiece, SHOWPIECES } from "./showpieces.js";

/** A showpiece's zoom is chosen for the board's size with the guide beside it, so the guide takes its room first. */
async function openShowpiece({ editor, files, panels }: Page, entry: Entry, showpiece: Showpiece): Promise<void> {
  panels.explore.value = false;
  panels.guidesOpening.value++;
  try {
    const labels = showpiece.labels.map((label) => ({ ...label, text: translated(label.text) }));
    const script = scriptOf(entry, { ...showpiece, labels }, [editor.element.clientWidth, editor.element.clientHeight]);
    const about = `${translated(showpiece.story)} ${translated(showpiece.watch)}`;
    await files.take(sourceOf({ ...entry, about }, script), { showpiece: entry.name });
  } finally {
    panels.guidesOpening.value--;
  }
}

export function openEntry(page: Page, entry: Entry): Promise<void> {
  const showpiece = SHOWPIECES[entry.name];
  if (showpiece) return openShowpiece(page, entry, showpiece);
  const needsItsBoard = entry.rule?.includes(":");
  return page.files.take(sourceOf(entry), needsItsBoard ? "exactExample" : "example");
}
