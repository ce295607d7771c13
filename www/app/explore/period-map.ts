// A picture of an oscillator, in which each cell that is ever alive has the colour of its own period.
import { make } from "../dom.js";
import type { Figures } from "../editor/types.js";
import { t } from "../messages/messages.js";

/** The longer side of the picture, in CSS pixels, and the most for one cell. */
const [SIDE, LARGEST_CELL] = [240, 16];

/** Cells that never change are grey, and the others go from blue for the shortest period to red for the longest. */
function colourOf(period: number, periods: number[]): string {
  const changing = periods.filter((other) => other > 1);
  const fromLongest = changing.length - 1 - changing.indexOf(period);
  return period === 1 ? "#8a8f98" : `hsl(${(220 * fromLongest) / Math.max(1, changing.length - 1)} 75% 52%)`;
}

export function periodMap(cells: Figures["cellPeriods"]): HTMLElement {
  const [width, height] = [0, 1].map((axis) => cells.reduce((most, cell) => Math.max(most, cell[axis] + 1), 0));
  const periods = [...new Set(cells.map(([, , period]) => period))].sort((a, b) => a - b);
  const colours = new Map(periods.map((period) => [period, colourOf(period, periods)]));
  const zoom = Math.min(LARGEST_CELL, SIDE / Math.max(width, height));
  const canvas = make("canvas", { role: "img", "aria-label": t("period-map") });
  [canvas.width, canvas.height] = [width, height].map((cells) => Math.ceil(cells * zoom));
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  const size = zoom > 4 ? zoom - 1 : Math.max(1, zoom);
  for (const [x, y, period] of cells) {
    context.fillStyle = colours.get(period) as string;
    context.fillRect(x * zoom, y * zoom, size, size);
  }
  const legend = [...colours].map(([period, colour]) =>
    make("span", { style: `--colour: ${colour}` }, t("entry-period", { period })),
  );
  return make("figure", { id: "period-map" }, canvas, make("figcaption", {}, ...legend));
}
