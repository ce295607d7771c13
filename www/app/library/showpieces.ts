// The patterns that lead the catalogue: how each is shown, and what is said of it. Places are cells from its top left.
import type { Entry } from "./entry.js";

type Point = [x: number, y: number];
export type View = [x: number, y: number, width: number, height: number];

interface Label {
  text: string;
  at: Point;
  arrows?: [from: Point, to: Point][];
  outline?: Point[];
  /** The first generation in which it is there, and the last. */
  during?: [number, number?];
  /** Cells a generation. */
  drift?: Point;
}

export interface Showpiece {
  /** For its tile. */
  hook: string;
  story: string;
  watch: string;
  view: View;
  /** What its tile shows, and how many generations on. */
  glimpse: { view: View; after?: number };
  /** Generations a second. */
  speed: number;
  labels: Label[];
}

const PRIMES = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47];

/** The ship for a number passes the gate 120 generations after the one before, and flies left at c/2. */
const overShip = (number: number): Label => ({
  text: String(number),
  at: [179 + 60 * number, 285],
  during: [120 * (number + 1)],
  drift: [-1 / 2, 0],
});

// prettier-ignore
export const SHOWPIECES: Partial<Record<string, Showpiece>> = {
  "Turing machine": {
    hook: "A working computer",
    story: "This is a computer, made of nothing but Life. It reads a symbol from its tape, looks up what to do, writes a symbol back and moves the tape along.",
    watch: "Each dotted line is a stream of gliders that carries a signal. Zoom in to see them fly. One step of the program takes 11,040 generations.",
    view: [0, 0, 1714, 1647],
    glimpse: { view: [100, 620, 1100, 1000] },
    speed: 512,
    labels: [
      { text: "Half of the tape", at: [990, 200], arrows: [[[790, 265], [620, 295]]], outline: [[90, 140], [255, 0], [730, 410], [590, 580]] },
      { text: "The other half", at: [1610, 850], arrows: [[[1610, 930], [1530, 1120]]], outline: [[1130, 1075], [1305, 940], [1700, 1290], [1560, 1570]] },
      { text: "The program", at: [490, 980], outline: [[305, 1045], [690, 1045], [690, 1425], [305, 1425]] },
      { text: "These move the tape", at: [1400, 500], arrows: [[[1100, 580], [920, 600]], [[1180, 580], [1120, 740]]] },
    ],
  },
  "OTCA metapixel": {
    hook: "Life, built in Life",
    story: "This whole machine acts as one cell of Life. Tile the plane with copies, and they play the game themselves, taking 35,328 generations for each of their own.",
    watch: "Rows of spaceships light it while it is alive. This one has no neighbours, so watch it go dark at about generation 40,000.",
    view: [0, 0, 2058, 2058],
    glimpse: { view: [1480, 40, 540, 400] },
    speed: 2048,
    labels: [
      { text: "Lit: the cell is alive", at: [1150, 1000], during: [0, 39_999] },
      { text: "Dark: the cell has died", at: [1150, 1000], during: [43_000] },
      { text: "Its rule is stored here", at: [900, 1600], arrows: [[[420, 1520], [230, 1460]]], outline: [[100, 1370], [215, 1370], [215, 1530], [100, 1530]] },
      { text: "Fires the spaceships", at: [1150, 420], arrows: [[[1150, 340], [1150, 150]], [[1650, 490], [1900, 600]]] },
    ],
  },
  Primer: {
    hook: "It finds the primes",
    story: "This machine works out the prime numbers. It sends a spaceship to the left for each number in turn, and an ever longer row of guns shoots down those that can be divided.",
    watch: "Watch the ships that get away: 2, 3, 5, 7, 11. The gaps between them are the gaps between the primes.",
    view: [-420, -60, 880, 440],
    glimpse: { view: [-60, -140, 540, 400], after: 1200 },
    speed: 128,
    labels: [
      { text: "Only primes get out", at: [-140, 170], arrows: [[[20, 215], [-300, 215]]] },
      { text: "Gliders strike\nout the rest", at: [300, -50], during: [600] },
      ...PRIMES.map(overShip),
    ],
  },
  "Breeder 1": {
    hook: "It builds guns",
    story: "A fleet of ten engines flies to the right and builds glider guns in its wake. Every gun then fires for ever.",
    watch: "Watch the triangle fill. This was the first pattern whose population grows as the square of time, which is as fast as Life allows.",
    view: [0, -380, 1400, 760],
    glimpse: { view: [60, -150, 540, 400], after: 1200 },
    speed: 128,
    labels: [
      { text: "The fleet", at: [560, -70], drift: [1 / 2, 0] },
      { text: "The guns that it has built", at: [400, 400], arrows: [[[200, 345], [200, 205]]], during: [500] },
      { text: "Their gliders", at: [200, -200], during: [1100] },
    ],
  },
  "Sir Robin": {
    hook: "A knight's move",
    story: "Nearly all spaceships fly straight or diagonally. This was the first small one to move like a knight in chess, found 48 years after Life itself.",
    watch: "Every six generations the same 282 cells come back, two rows up and one column to the left. The view flies along with it.",
    view: [-26, -14, 84, 104],
    glimpse: { view: [-8, -2, 44, 34] },
    speed: 8,
    labels: [
      { text: "Two up,\none across", at: [-20, 32], arrows: [[[-12, 24], [-20, 8]]], drift: [-1 / 6, -2 / 6] },
      { text: "It began\nhere", at: [45, 6], outline: [[-1, -1], [31, -1], [31, 79], [-1, 79]] },
    ],
  },
};

/** The share of a view that may be cropped, to spare it the next zoom out. That one is half the size. */
const CROP = 1.2;

/** The CSS pixels to a cell at which a view fits: a whole number, or else a power of two. */
function zoomFor([, , width, height]: View, room: Point): number {
  const zoom = Math.min(room[0] / width, room[1] / height);
  return zoom >= 1 ? Math.floor(zoom) : 2 ** Math.floor(Math.log2(CROP * zoom));
}

/** The last generation that LifeViewer's commands can name. */
const FOR_EVER = 2 ** 31 - 1;

function commandsFor({ text, at, arrows = [], outline, during = [0], drift = [0, 0] }: Label, zoom: number): string {
  const [from, to = FOR_EVER] = during;
  // A label's places are those of generation 0, and a script's are those of the generation in which it appears.
  const placed = (point: Point): number[] => point.map((place, axis) => place + drift[axis] * from);
  const figure = (kind: string, command: string, points: Point[]): string =>
    `${kind}T ${from} ${to} 0 ${kind}TRACK ${drift.join(" ")} ${command} ${points.flatMap(placed).join(" ")} ${zoom} FIXED`;
  return [
    `${figure("LABEL", "LABEL", [at])} ${JSON.stringify(text)}`,
    ...arrows.map((arrow) => figure("ARROW", "ARROW", arrow)),
    ...(outline ? [figure("POLY", "POLYLINE", [...outline, outline[0]])] : []),
  ].join(" ");
}

/** The commands that keep a spaceship in view. */
export function trackOf({ moves, period }: Entry): string[] {
  return moves ? [`TRACK ${moves.map((cells) => `${cells}/${period}`).join(" ")}`] : [];
}

/** LifeViewer's commands, for a board with so many CSS pixels. They go wherever the pattern is saved or sent. */
export function scriptOf(entry: Entry, { view, speed, labels }: Showpiece, room: Point): string[] {
  const [[x, y, width, height], zoom] = [view, zoomFor(view, room)];
  const camera = `X ${x + (width - entry.width) / 2} Y ${y + (height - entry.height) / 2} ZOOM ${zoom}`;
  const pace = speed > 60 ? `STEP ${Math.round(speed / 60)}` : `GPS ${speed}`;
  return [
    `${camera} ${pace} AUTOSTART LABELSIZE ${room[0] < 600 ? 12 : 15}`,
    ...trackOf(entry),
    ...labels.map((label) => commandsFor(label, zoom)),
  ];
}
