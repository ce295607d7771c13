// Population over time. It takes its points from the frames, and its library is fetched when first shown.
import { computed, effect, signal } from "@preact/signals-core";
import type uPlot from "uplot";
import type { Frame } from "../../package/internal/host.js";
import { count } from "../../package/internal/numbers.js";
import { all, bind, byId, setText } from "../dom.js";
import { late } from "../late.js";
import { LOCALE, t } from "../messages/messages.js";
import type { Page } from "../page.js";

const MOST_POINTS = 2000;
const HEIGHT = 140;
/** The library finds its ticks by adding floats, which never ends if they are too large for the step. */
const MOST_PLOTTED = 1e300;

/** `isJoined` tells whether the board was watched all the way from the point before. */
type Point = { generation: bigint; population: bigint; isJoined: boolean };

const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 4 });
const scientific = new Intl.NumberFormat(LOCALE, { notation: "scientific", maximumFractionDigits: 1 });
const plotted = (value: bigint): number => Math.min(MOST_PLOTTED, Number(value));
const short = (value: number): string =>
  Number.isInteger(value) ? (value < 1e15 ? compact : scientific).format(value) : "";

/** The populations of one document, as far as they have been seen. */
class Series {
  points: Point[] = [];
  #before: Frame | undefined;

  add(frame: Frame): void {
    const [{ generation, population }, before] = [frame, this.#before];
    this.#before = frame;
    if (frame.progress !== undefined) return;
    // Going back in time takes away what came after.
    let replaced: Point | undefined;
    while ((this.points.at(-1)?.generation ?? -1n) >= generation) replaced = this.points.pop();
    const [first, last] = [this.points[0]?.generation, this.points.at(-1)?.generation];
    const wasRunning = before?.running && before.progress === undefined && before.generation === last;
    const isJoined = last !== undefined && (replaced?.isJoined || wasRunning || generation - last === 1n);
    // After a long jump, what came before would be a sliver.
    if (last !== undefined && !isJoined && generation - last > last - first + 16n) this.points = [];
    this.points.push({ generation, population, isJoined });
    if (this.points.length > MOST_POINTS)
      this.points = this.points.filter((point, at) => at % 2 === 0 || !point.isJoined);
  }
}

/** `hasBase` tells whether the generations on the axis are counted from the first one shown. */
function plotOptions(holder: HTMLElement, hasBase: () => boolean): uPlot.Options {
  const colour = (name: string) => (): string => getComputedStyle(holder).getPropertyValue(name);
  const axis: uPlot.Axis = {
    stroke: colour("--muted"),
    grid: { stroke: colour("--line"), width: 1 },
    ticks: { show: false },
    font: "11px system-ui",
  };
  const isAlone = (at: number, values: ArrayLike<unknown>): boolean =>
    values[at] !== null && (values[at - 1] ?? values[at + 1] ?? null) === null;
  return {
    width: 278,
    height: HEIGHT,
    legend: { show: false },
    cursor: { show: false },
    scales: {
      x: { time: false, range: (_, least, most) => [least, Math.max(most, least + 8)] },
      y: { range: (_, __, most) => [0, 1.1 * most || 1] },
    },
    axes: [
      {
        ...axis,
        size: 24,
        values: (_, splits) => splits.map((value) => (hasBase() && short(value) ? "+" : "") + short(value)),
      },
      { ...axis, size: 48, values: (_, splits) => splits.map(short) },
    ],
    series: [
      {},
      {
        stroke: colour("--accent"),
        fill: colour("--accent-soft"),
        width: 1.5,
        points: {
          show: false,
          filter: ({ data: [, values] }) => [...values.keys()].filter((at) => isAlone(at, values)),
        },
      },
    ],
  };
}

/** Puts a plot in `holder`, and returns the function that draws points on it. */
function makePlot(Plot: typeof uPlot, holder: HTMLElement): (points: Point[]) => void {
  /** The generation that the axis counts from. */
  let base = 0n;
  const options = plotOptions(holder, () => base > 0n);
  const [plot, caption] = [new Plot(options, [[], []], holder), byId("graph-range")];
  return (points) => {
    if (points.length === 0) return;
    const [first, last] = [points[0].generation, points[points.length - 1].generation];
    base = first > 1000n && first > 10n * (last - first) ? first : 0n;
    const rows = points.flatMap(({ generation, population, isJoined }, at): [number, number | null][] => {
      const row: [number, number] = [plotted(generation - base), plotted(population)];
      return isJoined || at === 0 ? [row] : [[row[0], null], row];
    });
    if (plot.width !== holder.offsetWidth) plot.setSize({ width: holder.offsetWidth, height: HEIGHT });
    plot.setData([rows.map(([x]) => x), rows.map(([, y]) => y)]);
    const range = { first: count(first, 9), last: count(last, 9) };
    setText(caption, first === last ? t("graph-generation", range) : t("graph-generations", range));
  };
}

export function startGraph(page: Page): void {
  const { editor, panels, preferences } = page;
  const [holder, [input]] = [byId("graph"), all<HTMLInputElement>("#explore [name=graph]")];
  const draw = signal<ReturnType<typeof makePlot> | undefined>(undefined);
  const load = async (): Promise<void> => {
    const { default: Plot } = await late(page, import("uplot"));
    draw.value ??= makePlot(Plot, holder);
  };
  bind(
    () => preferences.graph.value,
    (isOn) => {
      [input.checked, holder.hidden] = [isOn, !isOn];
      if (isOn) editor.report(load());
    },
  );
  input.addEventListener("change", () => {
    preferences.graph.value = input.checked;
    holder.scrollIntoView({ block: "nearest" });
  });

  const facts = editor.watch("document");
  const key = computed(() => facts.value.key);
  // Another document, or switching the graph on, begins a new series.
  const series = computed(() => (preferences.graph.value ? { key: key.value, seen: new Series() } : undefined));
  effect(() => {
    const seen = series.value?.seen;
    if (!seen) return;
    seen.add(editor.frame.value);
    if (panels.explore.value) draw.value?.(seen.points);
  });
}
