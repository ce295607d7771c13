// The results of the experiment that is shown: its plot, its means, and the ways of getting them out.
import { computed, effect, signal } from "@preact/signals-core";
import { least } from "d3-array";
import { tableOf } from "../../package/internal/experiment.js";
import { Chart } from "../charts/chart.js";
import { startEnlarging } from "../charts/enlarge.js";
import { copyText } from "../clipboard.js";
import { all, bindRadios, bindText, byId, make, onClick, showWhile } from "../dom.js";
import { download } from "../files.js";
import { t } from "../messages/messages.js";
import type { Page } from "../page.js";
import { type Experiment, linkToExperiment } from "../storage/experiments.js";
import { offerTable } from "../tables.js";
import { drawingOf, pictureOf } from "./plot.js";
import type { Runner } from "./runner.js";
import {
  describeDot,
  type Dot,
  type Group,
  groupsOf,
  type Measure,
  planOf,
  titleOf,
  variesRule,
  writeMeasure,
} from "./summary.js";

/** How near a dot the pointer must be, in CSS pixels. */
const REACH = 22;

function caption(groups: Group[]): string {
  const unsettled = groups.reduce((sum, { dots, settled }) => sum + dots.length - settled, 0);
  return [t("experiment-caption"), unsettled > 0 && t("experiment-unsettled", { count: unsettled })]
    .filter(Boolean)
    .join(" ");
}

function meansRow({ name, dots, settled, mean, spread }: Group, measure: Measure): HTMLElement {
  const figures = [mean, spread].map((value) => (value === undefined ? "–" : writeMeasure(measure, value)));
  const cells = [name, t("experiment-settled", { settled, trials: dots.length }), ...figures];
  return make("tr", {}, ...cells.map((text) => make("td", {}, text)));
}

export function startResults(page: Page, { state }: Runner): void {
  const { editor, notices } = page;
  const [figure, holder, measure] = [byId("experiment-figure"), byId("experiment-chart"), signal<Measure>("density")];
  const groups = computed(() => (state.value.shown ? groupsOf(state.value.shown, measure.value) : []));
  const dots = computed(() => groups.value.flatMap((group) => group.dots));
  /** The trial that is pointed at, or has been chosen with the keyboard. */
  const pointed = signal<Dot["result"] | undefined>(undefined);
  const chosen = computed(() => dots.value.find(({ result }) => result === pointed.value));
  const shown = (): Experiment => state.value.shown as Experiment;

  showWhile(byId("experiment-results"), () => state.value.shown);
  bindRadios("measure", measure);
  const chart = new Chart(editor, holder);
  effect(() => state.value.shown && chart.draw(drawingOf(shown().design, groups.value, measure.value, chosen.value)));
  bindText(byId("experiment-caption"), () => caption(groups.value));
  bindText(byId("experiment-dot"), () => (chosen.value ? describeDot(chosen.value) : t("experiment-how-to-open")));
  bindText(byId("experiment-varied"), () =>
    t(state.value.shown && variesRule(shown().design) ? "experiment-rule" : "experiment-starting-density"),
  );
  effect(() =>
    all("#experiment-means tbody")[0].replaceChildren(...groups.value.map((group) => meansRow(group, measure.value))),
  );

  function pointAt(event: MouseEvent): void {
    const at = chart.valuesAt(event);
    const distance = ({ x, y }: Dot): number =>
      at ? Math.hypot((x - at.x) / at.pixel[0], (y - at.y) / at.pixel[1]) : Infinity;
    const nearest = least(dots.value, distance);
    pointed.value = nearest && distance(nearest) < REACH ? nearest.result : undefined;
  }
  function openChosen(): void {
    if (!chosen.value) return;
    const [{ rule, density, seed }, { size }] = [chosen.value.result, shown().design];
    editor.send({ openSoup: { rule: `${rule}:T${size},${size}`, recipe: { density, seed } } });
  }
  holder.addEventListener("pointermove", pointAt);
  onClick(holder, (event) => {
    pointAt(event);
    openChosen();
    editor.focus();
  });
  holder.addEventListener("keydown", (event) => {
    const { trials } = shown().design;
    const by = { ArrowLeft: -trials, ArrowRight: trials, ArrowUp: 1, ArrowDown: -1, Enter: 0 }[event.key];
    if (by === undefined) return;
    event.preventDefault();
    if (by === 0) return openChosen();
    pointed.value = (chosen.value ? (dots.value[dots.value.indexOf(chosen.value) + by] ?? chosen.value) : dots.value[0])
      ?.result;
  });

  const name = (): string => t("experiment-file-name", { title: titleOf(shown().design) });
  startEnlarging(figure);
  offerTable(page, figure, async () => tableOf(shown().design, shown().results), name);
  onClick(byId("experiment-link"), () => {
    const copied = copyText(Promise.resolve(linkToExperiment(shown().design)));
    editor.report(copied.then(() => notices.tell(t("share-on-clipboard", { what: "link" }))));
  });
  onClick(byId("experiment-picture"), () => {
    const [{ design }, fileName] = [shown(), name()];
    const lines = [titleOf(design), planOf(design), caption(groups.value)];
    const picture = pictureOf(editor, drawingOf(design, groups.value, measure.value), lines);
    editor.report(picture.then((png) => download(png, "png", png.type, fileName)));
  });
}
