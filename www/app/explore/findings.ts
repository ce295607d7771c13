// The answers of Identify and Census.
import { computed, effect, untracked } from "@preact/signals-core";
import type { Table } from "../../package/internal/csv.js";
import { count } from "../../package/internal/numbers.js";
import { all, bind, byId, make, onClick, showWhile, thumbnail } from "../dom.js";
import type { CensusRow, Finding } from "../editor/types.js";
import { t } from "../messages/messages.js";
import { censusTitle, describeBriefly } from "../messages/objects.js";
import type { Page } from "../page.js";
import { offerTable } from "../tables.js";
import { identityLines } from "./identity.js";

/** Each thumbnail is a board in the engine, so only the commonest objects get one. */
const MOST_THUMBNAILS = 100;

function censusLine(rows: CensusRow[]): HTMLElement {
  const total = rows.reduce((sum, row) => sum + (row.object ? row.count : 0), 0);
  return make("b", {}, t("census-total", { count: total }));
}

function summary(page: Page, { result, isOfSelection, generation }: Finding): Node[] {
  const when = { generation: BigInt(generation) };
  const subject = make("small", {}, isOfSelection ? t("finding-of-selection", when) : t("finding-of-board", when));
  if (result.kind === "census") return [censusLine(result.rows), subject];
  return identityLines(page, result.object, result.figures, subject);
}

function censusRow({ editor }: Page, row: CensusRow, place: number): HTMLElement {
  const { object } = row;
  const detail = object ? describeBriefly(object.behaviour) : t("census-unsettled");
  const words = make("span", {}, make("b", {}, censusTitle(object)), make("small", {}, detail));
  const button = make("button", { class: "entry" }, words, make("span", { class: "count" }, count(row.count)));
  if (object && place < MOST_THUMBNAILS) button.prepend(thumbnail(row.sample));
  onClick(button, () => editor.send({ highlight: editor.status.highlightedRow === place ? null : place }));
  return make("li", {}, button);
}

function tableOf(rows: CensusRow[]): Table {
  const rowOf = ({ object, count }: CensusRow): Table[0] => {
    const { apgcode = null, behaviour } = object ?? {};
    const period = behaviour && "period" in behaviour ? behaviour.period : behaviour?.kind === "still-life" ? 1 : null;
    return [censusTitle(object), apgcode, behaviour?.kind ?? null, period, count];
  };
  return [["name", "apgcode", "kind", "period", "count"], ...rows.map(rowOf)];
}

export function startFindings(page: Page): void {
  const [heading, census] = [byId("finding"), byId("census")];
  const [finding, highlighted] = [page.editor.watch("finding"), page.editor.watch("highlightedRow")];
  const markRows = (): void =>
    all("button", census).forEach((button, at) =>
      button.setAttribute("aria-pressed", String(at === highlighted.value)),
    );
  const rows = computed(() => (finding.value?.result.kind === "census" ? finding.value.result.rows : []));
  showWhile(byId("census-table"), () => rows.value.length);
  offerTable(
    page,
    byId("census-table"),
    async () => tableOf(rows.value),
    () => t("census-file-name", { name: page.editor.status.document.name }),
  );
  effect(() => {
    heading.replaceChildren(...(finding.value ? untracked(() => summary(page, finding.value as Finding)) : []));
    census.replaceChildren(...rows.value.map((row, place) => censusRow(page, row, place)));
    // Choosing a row must not make the rows again, which would lose the focus.
    return effect(markRows);
  });
  bind(
    () => finding.value?.result.kind,
    (kind) => kind === "census" && heading.scrollIntoView({ block: "start" }),
  );
}
