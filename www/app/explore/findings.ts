// The answers of Identify and Census.
import { computed, effect } from "@preact/signals-core";
import type { Table } from "../../package/internal/csv.js";
import { count } from "../../package/internal/numbers.js";
import { all, bind, byId, make, onClick, showWhile, thumbnail } from "../dom.js";
import type { CensusRow, Finding, LifeObject } from "../editor/types.js";
import { capitalised, t } from "../messages/messages.js";
import { censusTitle, describeBehaviour, describeBriefly, describeJourney } from "../messages/objects.js";
import type { Page } from "../page.js";
import { offerTable } from "../tables.js";

/** Each thumbnail is a board in the engine, so only the commonest objects get one. */
const MOST_THUMBNAILS = 100;

function identityLines({ name, apgcode, behaviour }: LifeObject): HTMLElement[] {
  const phrase = describeBehaviour(behaviour);
  const lines = [make("b", {}, capitalised(name ?? phrase))];
  if (name) lines.push(make("span", {}, capitalised(phrase)));
  if (behaviour.kind === "spaceship") lines.push(make("span", {}, describeJourney(behaviour.period, behaviour.motion)));
  if (apgcode) lines.push(make("small", {}, t("finding-apgcode", { apgcode })));
  return lines;
}

function censusLine(rows: CensusRow[]): HTMLElement {
  const total = rows.reduce((sum, row) => sum + (row.object ? row.count : 0), 0);
  return make("b", {}, t("census-total", { count: total }));
}

function summary({ result, isOfSelection, generation }: Finding): HTMLElement[] {
  const when = { generation: BigInt(generation) };
  return [
    ...(result.kind === "identity" ? identityLines(result.object) : [censusLine(result.rows)]),
    make("small", {}, isOfSelection ? t("finding-of-selection", when) : t("finding-of-board", when)),
  ];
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
    heading.replaceChildren(...(finding.value ? summary(finding.value) : []));
    census.replaceChildren(...rows.value.map((row, place) => censusRow(page, row, place)));
    // Choosing a row must not make the rows again, which would lose the focus.
    return effect(markRows);
  });
  bind(
    () => finding.value?.result.kind,
    (kind) => kind === "census" && heading.scrollIntoView({ block: "start" }),
  );
}
