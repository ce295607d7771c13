import { t } from "./messages/messages.js";
import type { Page } from "./page.js";

type Saving = Pick<Page, "editor" | "boards">;

/** Reloads the page once its board is saved. */
export function saveAndReload({ editor, boards }: Saving): void {
  editor.report(boards.save().then(() => location.reload()));
}

/**
 * Waits for a part of the page that is fetched on need. A newer release may have replaced that part on the server,
 * so the error offers to reload.
 */
export function late<T>(page: Saving, part: Promise<T>): Promise<T> {
  return part.catch((cause: unknown) => {
    const offer = { label: t("offer-reload"), act: () => saveAndReload(page) };
    throw Object.assign(new Error(t("part-not-fetched"), { cause }), { offer });
  });
}
