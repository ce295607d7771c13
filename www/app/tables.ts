// The buttons that copy a table, and download it as CSV.
import type { Table } from "../package/internal/csv.js";
import { copyText } from "./clipboard.js";
import { all, onClick } from "./dom.js";
import { download } from "./files.js";
import { late } from "./late.js";
import { t } from "./messages/messages.js";
import type { Page } from "./page.js";

/** Without this mark, Excel takes a CSV file to be in the system's old encoding. */
const BYTE_ORDER_MARK = "\uFEFF";

/** Gives their jobs to the buttons `[data-table=copy]` and `[data-table=download]` in `within`. */
export function offerTable(page: Page, within: HTMLElement, table: () => Promise<Table>, name: () => string): void {
  const written = async (form: "toCsv" | "toTabbed"): Promise<string> =>
    (await late(page, import("../package/internal/csv.js")))[form](await table());
  const acts = {
    copy: () => copyText(written("toTabbed")).then(() => page.notices.tell(t("table-copied"))),
    download: async () => download(BYTE_ORDER_MARK + (await written("toCsv")), "csv", "text/csv", name()),
  };
  for (const [job, act] of Object.entries(acts))
    onClick(all(`[data-table=${job}]`, within)[0], () => page.editor.report(act()));
}
