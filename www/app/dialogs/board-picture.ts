// A picture of how a board's edges are joined. Each pair of arrows is a cell that leaves by one edge and comes back by
// another, so a twist or a shift shows as arrows that do not line up.
import { byId } from "../dom.js";

/** The board is the square from 0 to 100. An arrow is a point on its edge, and a heading in degrees from east. */
type Arrow = [x: number, y: number, heading: number];

/** How far a shift of any size moves an arrow. */
const SHIFT = 22;

function crossings(shape: string, shift: number, edge: string): [Arrow, Arrow][] {
  const comesBack = (at: number, along: string): number => {
    const isTwisted = shape === "C" || (shape === "K" && edge === along);
    const moved = edge === along && ["T", "K"].includes(shape) ? SHIFT * Math.sign(shift) : 0;
    return isTwisted ? 100 - at - moved : at + moved;
  };
  // prettier-ignore
  const [down, across]: [Arrow, Arrow][] = [
    [[32, 100, 90], shape === "S" ? [100, 32, 180] : [comesBack(32, "x"), 0, 90]],
    shape === "S" ? [[0, 68, 180], [68, 0, 90]] : [[100, 32, 0], [0, comesBack(32, "y"), 0]],
  ];
  return { P: [], across: [down], down: [across] }[shape] ?? [down, across];
}

/** The arguments are the values of the dialog's fields. */
export function drawBoardPicture(shape: string, shift: number, edge: string): void {
  const arrow = ([x, y, heading]: Arrow, pair: number): string =>
    `<path class="pair-${pair}" d="M-14 0H13M5 -8L14 0L5 8" transform="translate(${x} ${y}) rotate(${heading})"/>`;
  const arrows = crossings(shape, shift, edge).flatMap((ends, pair) => ends.map((end) => arrow(end, pair)));
  const outline = { across: "M-16 0H116M-16 100H116", down: "M0 -16V116M100 -16V116" }[shape] ?? "M0 0H100V100H0Z";
  const picture = byId("board-picture");
  picture.hidden = !shape;
  picture.innerHTML = `<svg viewBox="-18 -18 136 136"><path class="${shape === "P" ? "dead" : "joined"}" d="${outline}"/>${arrows.join("")}</svg>`;
}
