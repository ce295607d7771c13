// Draws the population graph. Generations on the chart are counted from the first of the timeline.
import { Chart, type Pen, shortWhole } from "../charts/chart.js";
import type { Editor } from "../editor/editor.js";
import type { GraphFacts } from "../editor/types.js";

/** The library finds its ticks by adding floats, which never ends if they are too large for the step. */
const MOST_PLOTTED = 1e30;
/** The colour of each figure, the one on top last. */
const COLOURS = { deaths: "--deaths", births: "--births", population: "--accent" } as const;

const plotted = (value: bigint): number => Math.min(MOST_PLOTTED, Number(value));

/** A figure is the band between its least and its greatest, which for single generations is a line. */
function drawBand(
  { context, x, y }: Pen,
  { spans, spanLength, known }: GraphFacts,
  figure: keyof typeof COLOURS,
): void {
  const middleOf = (index: number): number => (index * spanLength + Math.min((index + 1) * spanLength, known) - 1) / 2;
  const edge = (side: number): [number, number][] =>
    spans.map((span, index) => [x(middleOf(index)), y(span[figure][side])]);
  context.beginPath();
  for (const point of [...edge(1), ...edge(0).reverse()]) context.lineTo(...point);
  context.fill();
  context.stroke();
}

function drawMarks(pen: Pen, facts: GraphFacts, present: number, top: number): void {
  const { context, ratio, x, y, colour } = pen;
  context.fillStyle = colour("--muted");
  context.fillRect(x(present) - ratio / 2, y(top), ratio, y(0) - y(top));
  for (const figure of Object.keys(COLOURS) as (keyof typeof COLOURS)[]) {
    context.fillStyle = context.strokeStyle = colour(COLOURS[figure]);
    Object.assign(context, { lineWidth: (figure === "population" ? 1.5 : 1) * ratio, lineJoin: "round" });
    drawBand(pen, facts, figure);
  }
  const dots = facts.sightings.map(([generation, cells]) =>
    [BigInt(generation) - BigInt(facts.first), BigInt(cells)].map(plotted),
  );
  if (facts.known === 1) dots.push([0, facts.spans[0].population[0]]);
  for (const [generation, cells] of dots)
    context.fillRect(x(generation) - 1.5 * ratio, y(cells) - 1.5 * ratio, 3 * ratio, 3 * ratio);
}

export interface GraphChart {
  draw(facts: GraphFacts, generation: bigint): void;
  /** The generation of the timeline that is nearest to a click. */
  generationAt(facts: GraphFacts, click: MouseEvent): bigint | undefined;
}

export function makeGraphChart(editor: Editor, holder: HTMLElement): GraphChart {
  const chart = new Chart(editor, holder);
  return {
    draw(facts, generation) {
      const first = BigInt(facts.first);
      const peaks = [
        ...facts.spans.map(({ population, deaths }) => Math.max(population[1], deaths[1])),
        ...facts.sightings.map(([, cells]) => plotted(BigInt(cells))),
      ];
      const top = 1.08 * Math.max(1, ...peaks);
      const write = (value: number): string => (first > 0n && shortWhole(value) ? "+" : "") + shortWhole(value);
      chart.draw({
        x: { range: [0, Math.max(8, plotted(BigInt(facts.last) - first))], write },
        y: { range: [0, top] },
        marks: (pen) => drawMarks(pen, facts, plotted(generation - first), top),
      });
    },
    generationAt({ first, last }, click) {
      const offset = chart.valuesAt(click)?.x;
      if (offset === undefined) return undefined;
      const generation = BigInt(first) + BigInt(Math.max(0, Math.round(offset)));
      return generation < BigInt(last) ? generation : BigInt(last);
    },
  };
}
