// Paints labels and captions. Each lies on a box of the background colour, so that it can be read over any cells, and
// is moved clear of the others and of the heads of arrows.
import type { Overlay } from "#bindings";
import type { Context, Scene } from "./painter.js";
import { type Box, place } from "./placement.js";

const LEADING = 1.3;
/** So many labels may move anywhere on the canvas. Of more, each moves by a line at most, or is left out. */
const FEW_LABELS = 30;
/** The height of letters, in CSS pixels, when labels do not all fit at their own sizes. */
const SMALL_LETTERS = 11;
/** The CSS pixels of an arrow, from its tip, that labels leave uncovered. */
const ARROW_HEAD = 14;

/** A text that has been broken into lines, with the height of its letters. */
type TextBox = Box & { lines: string[]; size: number };
type TextLayout = Map<Overlay, TextBox | undefined>;

const layouts = new WeakMap<Scene, TextLayout>();

const fontOf = (size: number): string => `600 ${size}px system-ui, sans-serif`;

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

/** The box of a label around its point, or of a caption above it. It stays on the canvas while its point does. */
function measure(context: Context, { kind, text, points: [x, y] }: Overlay, size: number, scene: Scene): TextBox {
  context.font = fontOf(size);
  const lines = wrap(context, text, scene.width - 2 * size);
  const widest = lines.reduce((widest, line) => Math.max(widest, context.measureText(line).width), 0);
  const [width, height] = [widest + 0.8 * size, (lines.length * LEADING + 0.2) * size].map(Math.ceil);
  const start = (point: number, before: number, length: number, room: number): number =>
    Math.round(Math.max(Math.min(point, 0), Math.min(point - before * length, Math.max(point, room) - length)));
  const [left, top] = [start(x, 0.5, width, scene.width), start(y, kind === "label" ? 0.5 : 1, height, scene.height)];
  return { left, top, width, height, lines, size };
}

function headOf({ points: [x, y, toX, toY] }: Overlay, { ratio }: Scene): Box {
  const [angle, half] = [Math.atan2(y - toY, x - toX), Math.round((ARROW_HEAD * ratio) / 2)];
  const [left, top] = [toX + half * (Math.cos(angle) - 1), toY + half * (Math.sin(angle) - 1)].map(Math.round);
  return { left, top, width: 2 * half, height: 2 * half };
}

/** Gives a box to each caption, and then to each label that there is room for. */
function layOut(context: Context, scene: Scene): TextLayout {
  const all = (kind: Overlay["kind"]): Overlay[] => scene.overlays.filter((overlay) => overlay.kind === kind);
  const isInView = ({ points: [x, y] }: Overlay): boolean => x >= 0 && x <= scene.width && y >= 0 && y <= scene.height;
  const [texts, heads] = [[...all("caption"), ...all("label")], all("arrow").map((arrow) => headOf(arrow, scene))];
  const areFew = all("label").filter(isInView).length <= FEW_LABELS;

  const attempt = (largest: number, obstacles: Box[]): TextLayout => {
    const [layout, taken]: [TextLayout, Box[]] = [new Map(), [...obstacles]];
    for (const overlay of texts) {
      const box = measure(context, overlay, Math.min(overlay.size, largest), scene);
      const reach = areFew ? scene.width + scene.height : box.height;
      const spot = isInView(overlay) ? place(box, taken, scene, reach) : box;
      if (spot) taken.push(spot);
      layout.set(overlay, spot && { ...box, ...spot });
    }
    return layout;
  };
  // Labels matter more than a heap of arrows, which would leave them no room.
  const layout = attempt(Infinity, heads.length <= FEW_LABELS ? heads : []);
  return areFew && [...layout.values()].includes(undefined) ? attempt(SMALL_LETTERS * scene.ratio, []) : layout;
}

export function paintText(context: Context, overlay: Overlay, scene: Scene, background: string): void {
  const layout = layouts.get(scene) ?? layOut(context, scene);
  layouts.set(scene, layout);
  const box = layout.get(overlay);
  if (!box) return;
  const [{ left, top, width, height, lines, size }, ink] = [box, context.fillStyle];
  context.beginPath();
  context.roundRect(left, top, width, height, 0.35 * size);
  Object.assign(context, { fillStyle: background, globalAlpha: 0.88 }).fill();
  Object.assign(context, { font: fontOf(size), textAlign: "center", textBaseline: "middle" });
  Object.assign(context, { fillStyle: ink, globalAlpha: 1 });
  lines.forEach((line, at) => context.fillText(line, left + width / 2, top + ((at + 0.5) * LEADING + 0.15) * size));
}
