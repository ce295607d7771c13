// A chart that fills an element. uPlot draws the axes and the grid, and the owner draws the marks. It is fetched on need.
import { effect } from "@preact/signals-core";
import uPlot from "uplot";
import type { Editor } from "../editor/editor.js";
import { locale } from "../messages/messages.js";

export interface Axis {
  range: [number, number];
  title?: string;
  /** Where the ticks are, unless the library is to choose. */
  ticks?: number[];
  /** A tick's label. */
  write?: (value: number) => string;
  /** How many lines the labels take, if more than one. */
  lines?: number;
}

/** What marks are drawn with. Lengths are in the canvas's pixels, of which `ratio` make a CSS pixel. */
export interface Pen {
  context: CanvasRenderingContext2D;
  ratio: number;
  x(value: number): number;
  y(value: number): number;
  /** The value of one of the page's custom properties, such as `--accent`. */
  colour(name: string): string;
}

export interface Drawing {
  x: Axis;
  y: Axis;
  marks(pen: Pen): void;
}

const compact = new Intl.NumberFormat(locale, { notation: "compact", maximumSignificantDigits: 4 });
const scientific = new Intl.NumberFormat(locale, { notation: "scientific", maximumFractionDigits: 1 });

/** A short label for a whole number, and none for a fraction. */
export const shortWhole = (value: number): string =>
  Number.isInteger(value) ? (value < 1e15 ? compact : scientific).format(value) : "";

export class Chart {
  readonly #holder: HTMLElement;
  #plot: uPlot | undefined;
  #drawing: Drawing | undefined;

  constructor(editor: Editor, holder: HTMLElement) {
    this.#holder = holder;
    const redraw = (): void => void (this.#drawing && this.draw(this.#drawing));
    new ResizeObserver(redraw).observe(holder);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", redraw);
    const look = editor.watch("look");
    effect(() => (void look.value, queueMicrotask(redraw)));
  }

  get canvas(): HTMLCanvasElement | undefined {
    return this.#plot?.ctx.canvas;
  }

  draw(drawing: Drawing): void {
    this.#drawing = drawing;
    const size = { width: this.#holder.clientWidth, height: this.#holder.clientHeight };
    if (size.width === 0) return;
    const plot = (this.#plot ??= new uPlot(
      { ...size, ...this.#options(() => this.#drawing ?? drawing) },
      [[], []],
      this.#holder,
    ));
    [plot.axes[0].label, plot.axes[1].label] = [drawing.x.title, drawing.y.title];
    if (plot.width !== size.width || plot.height !== size.height) plot.setSize(size);
    plot.setData([drawing.x.range, drawing.y.range]);
  }

  /** The values at a point of the window, and how much of each axis one CSS pixel is. */
  valuesAt({ clientX, clientY }: MouseEvent): { x: number; y: number; pixel: [number, number] } | undefined {
    const plot = this.#plot;
    if (!plot) return undefined;
    const { left, top } = plot.ctx.canvas.getBoundingClientRect();
    const valueAt = (pixels: number, axis: string): number => plot.posToVal(pixels * uPlot.pxRatio, axis, true);
    const perPixel = (axis: string): number => Math.abs(valueAt(1, axis) - valueAt(0, axis));
    return { x: valueAt(clientX - left, "x"), y: valueAt(clientY - top, "y"), pixel: [perPixel("x"), perPixel("y")] };
  }

  #options(drawing: () => Drawing): Omit<uPlot.Options, "width" | "height"> {
    const colour = (name: string): string => getComputedStyle(this.#holder).getPropertyValue(name);
    const axis = (name: "x" | "y", size: number): uPlot.Axis => ({
      size: () => size + 14 * ((drawing()[name].lines ?? 1) - 1),
      label: drawing()[name].title,
      labelSize: 16,
      labelFont: "600 11px system-ui",
      font: "11px system-ui",
      stroke: () => colour("--muted"),
      grid: { stroke: () => colour("--line"), width: 1 },
      ticks: { show: false },
      splits: (_, __, least, most, step) =>
        drawing()[name].ticks ??
        Array.from(
          { length: Math.floor(most / step) - Math.ceil(least / step) + 1 },
          (_, at) => (Math.ceil(least / step) + at) * step,
        ),
      values: (_, splits) => splits.map(drawing()[name].write ?? shortWhole),
    });
    const drawMarks = (plot: uPlot): void => {
      const [x, y] = ["x", "y"].map((name) => (value: number) => plot.valToPos(value, name, true));
      plot.ctx.save();
      drawing().marks({ context: plot.ctx, ratio: uPlot.pxRatio, x, y, colour });
      plot.ctx.restore();
    };
    return {
      legend: { show: false },
      cursor: { show: false },
      padding: [8, 16, 0, 0],
      scales: { x: { time: false, range: () => drawing().x.range }, y: { range: () => drawing().y.range } },
      axes: [axis("x", 24), axis("y", 42)],
      series: [{}, { paths: () => null, points: { show: false } }],
      hooks: { draw: [drawMarks] },
    };
  }
}
