// Checks a page's annotations, and packs them into the form that the engine takes.
import type { Annotation } from "../element.js";
import type { Args } from "./host.js";

const MOST_ANNOTATIONS = 10_000;
const LONGEST_TEXT = 2000;

/** The kinds of annotation, in the order that the engine numbers them, each with the fields that it needs. */
const KINDS = { label: ["x", "y"], arrow: ["x", "y", "toX", "toY"], outline: ["x", "y", "width", "height"] };

function checkOne(given: unknown, at: number): Annotation {
  const one: Record<string, unknown> = { ...(given as object) };
  const need = (field: string, what: string, isRight: boolean): void => {
    if (!isRight)
      throw new TypeError(`annotations[${at}].${field} is ${what}, not "${String(one[field]).slice(0, 40)}"`);
  };
  const { kind, text, color } = one as Partial<Annotation>;
  need("kind", "label, arrow or outline", Object.hasOwn(KINDS, String(kind)));
  for (const field of KINDS[kind ?? "label"]) need(field, "a number", Number.isFinite(one[field]));
  for (const field of ["from", "to"]) need(field, "a generation", Number(one[field] ?? 0) >= 0);
  const words = text ?? (kind === "label" ? undefined : "");
  need(
    "text",
    `a string of up to ${LONGEST_TEXT} characters`,
    typeof words === "string" && words.length <= LONGEST_TEXT,
  );
  need("color", "a CSS colour", CSS.supports("color", color ?? "red"));
  return Object.freeze(one) as unknown as Annotation;
}

/** Gives a frozen copy, or throws an error that names what is wrong. */
export function checkAnnotations(list: unknown): readonly Annotation[] {
  if (!Array.isArray(list) || list.length > MOST_ANNOTATIONS)
    throw new TypeError(`annotations is a list of up to ${MOST_ANNOTATIONS} labels, arrows and outlines`);
  return Object.freeze(Array.from(list, checkOne));
}

function pointsOf(one: Annotation): number[] {
  if (one.kind !== "outline") return one.kind === "label" ? [one.x, one.y] : [one.x, one.y, one.toX, one.toY];
  const [left, top] = [one.x - 0.5, one.y - 0.5];
  const [right, bottom] = [left + one.width, top + one.height];
  return [left, top, right, top, right, bottom, left, bottom, left, top];
}

export function packAnnotations(
  list: readonly Annotation[],
  colourOf: (text: string | undefined) => number | undefined,
): Args<"setAnnotations"> {
  const colours = new Map([...new Set(list.map(({ color }) => color))].map((color) => [color, colourOf(color)]));
  const numbers = list.flatMap((one) => {
    const [kind, points] = [Object.keys(KINDS).indexOf(one.kind), pointsOf(one)];
    const generations = [Number(one.from ?? 0), Number(one.to ?? Infinity)];
    return [kind, colours.get(one.color) ?? NaN, ...generations, points.length / 2, ...points];
  });
  return [Float64Array.from(numbers), list.map(({ text }) => text ?? "")];
}
