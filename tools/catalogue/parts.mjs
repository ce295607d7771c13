// Finds what a part does, by sending it its signal: a glider or a Herschel.

const HERSCHEL = "o$3o$obo$2bo!";
const GLIDER = "xq4_153";
/** By this generation a part has dealt with its signal. It is a multiple of the period of every part. */
const ENOUGH = 1200;

const key = ([x, y]) => `${x},${y}`;

function cellsOf(universe) {
  const [left, top, width = 0, height = 0] = universe.bounds() ?? [0, 0];
  const states = [...universe.read(left, top, width, height)];
  return states.flatMap((state, at) => (state ? [[left + (at % width), top + Math.floor(at / width)]] : []));
}

function withCells(universe, cells, state) {
  const copy = universe.duplicate();
  for (const [x, y] of cells) copy.set(x, y, state);
  return copy;
}

/** The eight orientations of a shape, each as offsets from its first cell. */
function orientationsOf(cells) {
  const [[x0, y0]] = cells;
  const signs = [1, -1].flatMap((a) => [1, -1].map((b) => [a, b]));
  const flipped = signs.map(([a, b]) => cells.map(([x, y]) => [a * (x - x0), b * (y - y0)]));
  return [...flipped, ...flipped.map((shape) => shape.map(([x, y]) => [y, x]))];
}

/** Each place where the cells hold one of the shapes, with no other cell touching it. */
function findShapes(cells, shapes) {
  const live = new Set(cells.map(key));
  const around = ([x, y]) => [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => key([x + dx, y + dy])));
  const isAlone = (shape) => new Set(shape.flatMap(around).filter((cell) => live.has(cell))).size === shape.length;
  const placings = cells.flatMap(([x, y]) => shapes.map((shape) => shape.map(([dx, dy]) => [x + dx, y + dy])));
  return placings.filter((shape) => shape.every((cell) => live.has(key(cell))) && isAlone(shape));
}

/** What is left beside the part in the end, or `undefined` if the part is harmed. `scene` is at `generation`. */
function leftBeside(part, scene, generation) {
  const [own, end] = [cellsOf(part), scene.duplicate()];
  end.step(ENOUGH - generation);
  return own.every(([x, y]) => end.get(x, y)) ? withCells(end, own, 0) : undefined;
}

/**
 * What a part does with its signal, which is RLE with its corner at x, y: it `eats` a glider, `turns` it by some degrees,
 * or takes some generations to pass a Herschel on (`conducts`), or to make one of a glider (`converts`).
 */
export function partFacts(Universe, part, [x, y, rle]) {
  const parse = (text) => Universe.parse(Buffer.from(`x = 0, y = 0\n${text}`), false);
  const signal = parse(rle);
  const placed = cellsOf(signal).map(([dx, dy]) => [x + dx, y + dy]);
  const [scene, input] = [withCells(part, placed, 1), signal.identify()];

  const left = leftBeside(part, scene, 0);
  const output = left?.identify();
  if (output?.kind === "empty") return { does: "eats" };
  if (input.apgcode === GLIDER && output?.apgcode === GLIDER)
    return { does: "turns", degrees: 90 * (Number(input.dx !== output.dx) + Number(input.dy !== output.dy)) };

  // A Herschel is the output if, once it is taken away, the part recovers and only gliders are left.
  const herschels = orientationsOf(cellsOf(parse(HERSCHEL)));
  for (let generation = 1; generation < ENOUGH; generation++) {
    scene.step(1);
    for (const herschel of findShapes(cellsOf(scene), herschels)) {
      const rest = leftBeside(part, withCells(scene, herschel, 0), generation);
      if (rest?.census().every(({ apgcode }) => apgcode === GLIDER))
        return { does: input.apgcode === GLIDER ? "converts" : "conducts", takes: generation };
    }
  }
  throw new Error("A part does nothing with its signal");
}
