// Draws a text with the browser's own fonts, so that any script will do, and reads it back as dots.
import type { Lettering } from "../editor/types.js";

/** The scripts whose letters are simple enough for the smaller size. */
const SIMPLE_LETTERS = /^[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{N}\p{P}\p{Sm}\s]*$/u;
/** The least opacity, out of 255, at which a pixel is a dot. */
const LEAST_INK = 140;
const LEADING = 1.25;
/** No line is broken to be shorter than this many dots. */
const SHORTEST_LINE = 60;

function wrap(text: string, fits: (line: string) => boolean): string[] {
  const lines = [""];
  // Firefox before 125 has no segmenter, and breaks only at spaces.
  const words = Intl.Segmenter
    ? [...new Intl.Segmenter([], { granularity: "word" }).segment(text)].map(({ segment }) => segment)
    : text.split(/(?= )/);
  for (const word of words) {
    const longer = lines[lines.length - 1] + word;
    if (longer === word || /^[\p{P}\s]+$/u.test(word) || fits(longer)) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines.map((line) => line.trim());
}

/** A thin stroke that falls between two pixels inks neither enough, and is then given to the darker. */
function dotsOf({ data, width, height }: ImageData): Uint8Array {
  const ink = (at: number): number => data[4 * at + 3] ?? 0;
  const isRidge = (at: number, across: number, along: number): boolean => {
    const [before, own, after] = [ink(at - across), ink(at), ink(at + across)];
    // The faint edge of a stroke that runs the other way has full ink on one side and none on the other.
    const isEdge = Math.abs(ink(at - along) - ink(at + along)) > LEAST_INK;
    return own >= before && own > after && before + own + after >= LEAST_INK && !isEdge;
  };
  return Uint8Array.from({ length: width * height }, (_, at) =>
    Number(ink(at) >= LEAST_INK || isRidge(at, 1, width) || isRidge(at, width, 1)),
  );
}

/** The text in centred lines, which together are shaped roughly like a view whose width is `aspect` times its height. */
export function letter(text: string, aspect: number): Lettering {
  const isSimple = SIMPLE_LETTERS.test(text);
  const size = isSimple ? 12 : 16;
  const style = {
    font: `${size}px Verdana, system-ui, sans-serif`,
    // Letters that touch are hard to read, except in scripts that join them.
    letterSpacing: isSimple ? "1px" : "0px",
    textBaseline: "alphabetic",
  };
  const context = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  if (!context) return { text, dots: new Uint8Array(), width: 1 };
  Object.assign(context, style);
  const widthOf = (line: string): number => Math.ceil(context.measureText(line).width);
  const room = Math.max(SHORTEST_LINE, 1.6 * Math.sqrt(widthOf(text) * size * LEADING * aspect));
  const lines = wrap(text.trim(), (line) => widthOf(line) <= room);

  // Accents and tails reach beyond the box of a line.
  const [width, height] = [Math.max(...lines.map(widthOf)) + size, Math.ceil((lines.length * LEADING + 0.75) * size)];
  Object.assign(context.canvas, { width, height });
  Object.assign(context, style);
  lines.forEach((line, at) =>
    context.fillText(line, Math.round((width - widthOf(line)) / 2), Math.round((at + 1) * LEADING * size)),
  );
  return { text, width, dots: dotsOf(context.getImageData(0, 0, width, height)) };
}
