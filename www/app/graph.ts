// Population over time. It takes its points from the frames, and its library is fetched when first shown.
import type uPlot from "uplot";
import type { Frame } from "../package/internal/host.js";
import { count } from "../package/internal/numbers.js";
import { stage } from "./board.js";
import { byId, setText } from "./dom.js";
import { late } from "./late.js";

const MOST_POINTS = 2000;
const HEIGHT = 140;
/** The library finds its ticks by adding floats, which never ends if they are too large for the step. */
const MOST_PLOTTED = 1e300;

/** `isJoined` tells whether the board was watched all the way from the point before. */
type Point = { generation: bigint; population: bigint; isJoined: boolean };

const [holder, caption] = [byId("graph"), byId("graph-range")];
const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 4 });
const scientific = new Intl.NumberFormat("en", { notation: "scientific", maximumFractionDigits: 1 });
let points: Point[] = [];
let before: Frame | undefined;
let plot: uPlot | undefined;
/** The generation that the axis counts from. */
let base = 0n;

const colour = (name: string) => (): string => getComputedStyle(holder).getPropertyValue(name);
const plotted = (value: bigint): number => Math.min(MOST_PLOTTED, Number(value));
const short = (value: number): string =>
  Number.isInteger(value) ? (value < 1e15 ? compact : scientific).format(value) : "";

function add(frame: Frame): void {
  const { generation, population } = frame;
  if (frame.document !== before?.document) points = [];
  // Going back in time takes away what came after.
  let replaced: Point | undefined;
  while ((points.at(-1)?.generation ?? -1n) >= generation) replaced = points.pop();
  const [first, last] = [points[0]?.generation, points.at(-1)?.generation];
  const wasRunning = before?.running && before.progress === undefined && before.generation === last;
  const isJoined = last !== undefined && (replaced?.isJoined || wasRunning || generation - last === 1n);
  // After a long jump, what came before would be a sliver.
  if (last !== undefined && !isJoined && generation - last > last - first + 16n) points = [];
  points.push({ generation, population, isJoined });
  if (points.length > MOST_POINTS) points = points.filter((point, at) => at % 2 === 0 || !point.isJoined);
}

function draw(): void {
  if (!plot || holder.offsetWidth === 0 || points.length === 0) return;
  const [first, last] = [points[0].generation, points[points.length - 1].generation];
  base = first > 1000n && first > 10n * (last - first) ? first : 0n;
  const rows = points.flatMap(({ generation, population, isJoined }, at): [number, number | null][] => {
    const row: [number, number] = [plotted(generation - base), plotted(population)];
    return isJoined || at === 0 ? [row] : [[row[0], null], row];
  });
  if (plot.width !== holder.offsetWidth) plot.setSize({ width: holder.offsetWidth, height: HEIGHT });
  plot.setData([rows.map(([x]) => x), rows.map(([, y]) => y)]);
  setText(
    caption,
    first === last ? `Generation ${count(first, 9)}` : `Generations ${count(first, 9)} to ${count(last, 9)}`,
  );
}

stage.on("frame", (frame) => {
  if (holder.hidden) return;
  if (frame.progress === undefined) add(frame);
  before = frame;
  draw();
});

export async function showGraph(on: boolean): Promise<void> {
  [holder.hidden, points] = [!on, []];
  if (!on) return;
  const { default: Plot } = await late(import("uplot"));
  const axis: uPlot.Axis = {
    stroke: colour("--muted"),
    grid: { stroke: colour("--line"), width: 1 },
    ticks: { show: false },
    font: "11px system-ui",
  };
  const isAlone = (at: number, values: ArrayLike<unknown>): boolean =>
    values[at] !== null && (values[at - 1] ?? values[at + 1] ?? null) === null;
  const options: uPlot.Options = {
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
        values: (_, splits) => splits.map((value) => (base && short(value) ? "+" : "") + short(value)),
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
  plot ??= new Plot(options, [[], []], holder);
  await stage.refresh();
}
