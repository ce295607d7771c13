// The population graph: its switch, its caption and its table. The editor works out the figures.
import { computed, effect, signal } from "@preact/signals-core";
import type { Table } from "../../package/internal/csv.js";
import { count } from "../../package/internal/numbers.js";
import { startEnlarging } from "../charts/enlarge.js";
import { all, bind, bindText, byId, onClick } from "../dom.js";
import type { GraphFacts } from "../editor/types.js";
import { late } from "../late.js";
import { t } from "../messages/messages.js";
import type { Page } from "../page.js";
import { offerTable } from "../tables.js";

/** The spans that are drawn, and those in a table. The editor has no more than the second. */
const [MOST_DRAWN, MOST_IN_TABLE] = [700, 1 << 16];
const FIGURES = ["population", "births", "deaths"] as const;

function tableOf({ first, known, spanLength, spans, sightings }: GraphFacts): Table {
  const at = (offset: number): bigint => BigInt(first) + BigInt(offset);
  if (spanLength === 1) {
    return [
      ["generation", ...FIGURES],
      ...spans.map((span, index) => [at(index), ...FIGURES.map((name) => span[name][0])]),
      ...sightings.map((sighting) => [...sighting, null, null]),
    ];
  }
  return [
    ["generation", "last_generation", ...FIGURES.flatMap((name) => [`least_${name}`, `greatest_${name}`])],
    ...spans.map((span, index) => [
      at(index * spanLength),
      at(Math.min((index + 1) * spanLength, known) - 1),
      ...FIGURES.flatMap((name) => span[name]),
    ]),
    ...sightings.map(([generation, cells]) => [generation, generation, cells, cells, ...Array<null>(4).fill(null)]),
  ];
}

function caption({ first, last, known, spans, sightings, isWorking }: GraphFacts): string {
  const [from, to, lastKnown] = [BigInt(first), BigInt(last), BigInt(first) + BigInt(known) - 1n];
  const range = { first: count(from, 9), last: count(to, 9) };
  const peaks = [
    ...spans.map(({ population }) => BigInt(population[1])),
    ...sightings.map(([, cells]) => BigInt(cells)),
  ];
  const peak = count(
    peaks.reduce((a, b) => (a > b ? a : b), 0n),
    9,
  );
  if (from === to) return t("graph-generation", range);
  if (lastKnown >= to) return t("graph-generations", { ...range, peak });
  if (isWorking) return t("graph-working", range);
  return known ? t("graph-partly-known", { ...range, known: count(lastKnown, 9), peak }) : t("graph-only-seen", range);
}

export function startGraph(page: Page): void {
  const { editor, panels, preferences } = page;
  const [figure, holder, [input]] = [
    byId("graph"),
    byId("graph-chart"),
    all<HTMLInputElement>("#explore [name=graph]"),
  ];
  const isShown = computed(() => preferences.graph.value && panels.explore.value);
  const facts = signal<GraphFacts | undefined>(undefined);

  let hasChart = false;
  async function addChart(): Promise<void> {
    const { makeGraphChart } = await late(page, import("./graph-chart.js"));
    if (hasChart) return;
    hasChart = true;
    const [chart, generation] = [makeGraphChart(editor, holder), editor.figure("generation")];
    effect(() => void (isShown.value && facts.value && chart.draw(facts.value, generation.value)));
    onClick(holder, (event) => {
      const target = facts.value && chart.generationAt(facts.value, event);
      if (target !== undefined) editor.send({ goTo: String(target) });
    });
  }

  bind(
    () => preferences.graph.value,
    (isOn) => {
      [input.checked, figure.hidden] = [isOn, !isOn];
      if (isOn) editor.report(addChart());
    },
  );
  input.addEventListener("change", () => {
    preferences.graph.value = input.checked;
    figure.scrollIntoView({ block: "nearest" });
  });
  const sendShown = (): void => editor.send({ showGraph: isShown.value });
  bind(() => isShown.value, sendShown);
  editor.onRestart(sendShown);

  const [version, furthest, revision] = [
    editor.watch("graphVersion"),
    editor.figure("furthest"),
    editor.figure("revision"),
  ];
  effect(() => {
    if (!isShown.value) return;
    void [version.value, furthest.value, revision.value];
    editor.report(editor.ask("graph", MOST_DRAWN).then((latest) => (facts.value = latest)));
  });
  bindText(byId("graph-range"), () => (facts.value ? caption(facts.value) : ""));

  startEnlarging(figure);
  offerTable(
    page,
    figure,
    async () => tableOf(await editor.ask("graph", MOST_IN_TABLE)),
    () => t("graph-file-name", { name: editor.status.document.name }),
  );
}
