// Paints labels and captions. Each lies on a box of the background colour, so that it can be read over any cells.
import type { Overlay } from "#bindings";
import type { Context } from "./painter.js";

const LEADING = 1.3;

/** Breaks lines between words, where they would be wider than `width`. */
function wrap(context: Context, text: string, width: number): string[] {
  return text.split("\n").flatMap((paragraph) => {
    const lines: string[] = [];
    for (const word of paragraph.split(" ")) {
      const longer = `${lines.at(-1)} ${word}`;
      if (lines.length > 0 && context.measureText(longer).width <= width) lines[lines.length - 1] = longer;
      else lines.push(word);
    }
    return lines;
  });
}

/** Paints text, of whose height the share `above` lies above its point. It stays on the canvas while its point does. */
export function paintText(context: Context, { text, size, points }: Overlay, background: string, above: number): void {
  const [{ width, height }, [x, y], ink] = [context.canvas, points, context.fillStyle];
  Object.assign(context, { font: `600 ${size}px system-ui, sans-serif`, textAlign: "center", textBaseline: "middle" });
  const lines = wrap(context, text, width - 2 * size);
  const across = lines.reduce((widest, line) => Math.max(widest, context.measureText(line).width), 0) + 0.8 * size;
  const down = (lines.length * LEADING + 0.2) * size;
  const start = (point: number, before: number, length: number, room: number): number =>
    Math.round(Math.max(Math.min(point, 0), Math.min(point - before * length, Math.max(point, room) - length)));
  const [left, top] = [start(x, 0.5, across, width), start(y, above, down, height)];
  context.beginPath();
  context.roundRect(left, top, across, down, 0.35 * size);
  Object.assign(context, { fillStyle: background, globalAlpha: 0.88 }).fill();
  Object.assign(context, { fillStyle: ink, globalAlpha: 1 });
  lines.forEach((line, at) => context.fillText(line, left + across / 2, top + ((at + 0.5) * LEADING + 0.15) * size));
}
