// Draws an experiment's plot, on the page and as a picture.
import { extent, max } from "d3-array";
import type { Design } from "#bindings";
import { type Axis, Chart, type Drawing, type Pen } from "../charts/chart.js";
import { make } from "../dom.js";
import type { Editor } from "../editor/editor.js";
import { percent, t } from "../messages/messages.js";
import { type Dot, type Group, type Measure, variesRule } from "./summary.js";

/** The size of a picture's chart, and the height of each line of words above it, in CSS pixels. */
const [PICTURE_WIDTH, PICTURE_HEIGHT, LINE_HEIGHT] = [900, 520, 26];

function drawDot({ context, x, y, ratio }: Pen, dot: Dot, radius: number, isFilled: boolean): void {
  context.beginPath();
  context.arc(x(dot.x), y(dot.y), radius * ratio, 0, 2 * Math.PI);
  if (isFilled) context.fill();
  else context.stroke();
}

function drawMeans({ context, x, y, ratio }: Pen, groups: Group[], areJoined: boolean): void {
  context.beginPath();
  groups.forEach((group, at) => {
    const [{ mean, spread = 0 }, before] = [group, groups[at - 1]];
    if (mean === undefined) return;
    const line = (from: [number, number], to: [number, number]): void => (
      context.moveTo(...from),
      context.lineTo(...to)
    );
    line([x(group.x), y(Math.max(0, mean - spread))], [x(group.x), y(mean + spread)]);
    line([x(group.x) - 4 * ratio, y(mean)], [x(group.x) + 4 * ratio, y(mean)]);
    if (areJoined && before?.mean !== undefined) line([x(before.x), y(before.mean)], [x(group.x), y(mean)]);
  });
  context.stroke();
}

function acrossAxis(design: Design, groups: Group[]): Axis {
  const [least = 0, most = 1] = extent(groups, ({ x }) => x);
  if (!variesRule(design)) {
    const margin = (most - least) / groups.length / 2 || 0.05;
    return { range: [least - margin, most + margin], title: t("experiment-starting-density"), write: percent };
  }
  const ticks = design.rules.map((_, at) => at);
  // Every other name is a line lower, to leave room for long ones.
  const write = (at: number): string => (at % 2 ? "\n" : "") + design.rules[at];
  return { range: [-0.5, most + 0.5], title: t("experiment-rule"), ticks, write, lines: 2 };
}

export function drawingOf(design: Design, groups: Group[], measure: Measure, chosen?: Dot): Drawing {
  const dots = groups.flatMap((group) => group.dots);
  const highest = max([...dots.map(({ y }) => y), ...groups.map(({ mean = 0, spread = 0 }) => mean + spread)]);
  const top = 1.05 * (highest || (measure === "density" ? 0.05 : 10));
  const marks = (pen: Pen): void => {
    const { context, ratio, colour } = pen;
    const radius = context.canvas.width / ratio > 500 ? 3 : 2;
    Object.assign(context, {
      fillStyle: colour("--accent"),
      strokeStyle: colour("--deaths"),
      lineWidth: ratio,
      globalAlpha: 0.6,
    });
    for (const dot of dots) drawDot(pen, dot, radius, dot.result.settledAt !== null);
    Object.assign(context, { strokeStyle: colour("--text"), lineWidth: 1.5 * ratio, globalAlpha: 1 });
    drawMeans(pen, groups, !variesRule(design));
    if (chosen) drawDot(pen, chosen, radius + 3, false);
  };
  const y = { title: t(`experiment-measure-${measure}`), write: measure === "density" ? percent : undefined };
  return { x: acrossAxis(design, groups), y: { ...y, range: [0, top] }, marks };
}

/** The plot at a size for a report, with some lines of words above it. */
export async function pictureOf(editor: Editor, drawing: Drawing, lines: string[]): Promise<Blob> {
  const holder = document.body.appendChild(make("div", { class: "chart", "aria-hidden": "true" }));
  holder.style.cssText = `position: fixed; visibility: hidden; width: ${PICTURE_WIDTH}px; height: ${PICTURE_HEIGHT}px`;
  const chart = new Chart(editor, holder);
  chart.draw(drawing);
  // The library draws in a microtask.
  await new Promise((resolve) => setTimeout(resolve));
  const [plot, style] = [chart.canvas as HTMLCanvasElement, getComputedStyle(holder)];
  const [ratio, above] = [plot.width / PICTURE_WIDTH, (lines.length + 0.5) * LINE_HEIGHT];
  const picture = new OffscreenCanvas(plot.width, Math.ceil(plot.height + above * ratio));
  const context = picture.getContext("2d") as OffscreenCanvasRenderingContext2D;
  context.fillStyle = style.getPropertyValue("--surface");
  context.fillRect(0, 0, picture.width, picture.height);
  context.drawImage(plot, 0, above * ratio);
  context.scale(ratio, ratio);
  context.fillStyle = style.getPropertyValue("--text");
  lines.forEach((line, at) => {
    context.font = `${at === 0 ? "600 18px" : "13px"} system-ui`;
    context.fillText(line, 16, (at + 1) * LINE_HEIGHT, PICTURE_WIDTH - 32);
  });
  holder.remove();
  return picture.convertToBlob();
}
