// Finds a place for a box, as near as can be to where it belongs, at which it covers no other.

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

function overlap(a: Box, b: Box): boolean {
  return a.left < b.left + b.width && b.left < a.left + a.width && a.top < b.top + b.height && b.top < a.top + a.height;
}

/**
 * The box, moved by at most `reach` along each axis so that it is clear of those that are `taken`, or `undefined` if
 * there is no such place. It does not move out of `room`, whose corner is the origin.
 */
export function place(box: Box, taken: Box[], room: Pick<Box, "width" | "height">, reach: number): Box | undefined {
  const { left, top, width, height } = box;
  const around = { left: left - reach, top: top - reach, width: width + 2 * reach, height: height + 2 * reach };
  const near = taken.filter((other) => overlap(other, around));
  const isClear = (moved: Box): boolean => !near.some((other) => overlap(other, moved));
  if (isClear(box)) return box;

  // Along each axis, the nearest clear place is either where the box is, or against the side of another.
  const starts = (start: "left" | "top", length: "width" | "height"): number[] => [
    box[start],
    ...near
      .flatMap((other) => [other[start] - box[length], other[start] + other[length]])
      .filter((at) => at >= 0 && at + box[length] <= room[length] && Math.abs(at - box[start]) <= reach),
  ];
  const tops = starts("top", "height");
  let [nearest, least]: [Box | undefined, number] = [undefined, Infinity];
  for (const x of starts("left", "width")) {
    for (const y of tops) {
      const [moved, distance] = [{ left: x, top: y, width, height }, Math.hypot(x - left, y - top)];
      if (distance < least && isClear(moved)) [nearest, least] = [moved, distance];
    }
  }
  return nearest;
}
