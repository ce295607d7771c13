// Giving cells a shape, at a cost that does not depend on how many there are: they are drawn as rectangles,
// which a repeating pattern then trims.
import type { Context } from "./painter.js";

type Fill = CanvasPattern | string;

let scratch: OffscreenCanvas | undefined;

/** A fill that repeats what `draw` paints on one tile, starting from `x`, `y`. */
export function tiled(width: number, height: number, [x, y]: number[], draw: (tile: Context) => void): Fill {
  const tile = new OffscreenCanvas(width, height).getContext("2d");
  if (!tile) return "transparent";
  draw(tile);
  const pattern = tile.createPattern(tile.canvas, "repeat");
  pattern?.setTransform({ e: x, f: y });
  return pattern ?? "transparent";
}

export function throughStencil(context: Context, stencil: Fill, draw: (layer: Context) => void): void {
  const { width, height } = context.canvas;
  if (scratch?.width !== width || scratch.height !== height) scratch = new OffscreenCanvas(width, height);
  const layer = scratch.getContext("2d");
  if (!layer) return;
  layer.clearRect(0, 0, width, height);
  Object.assign(layer, { imageSmoothingEnabled: false, globalCompositeOperation: "source-over" });
  draw(layer);
  layer.resetTransform();
  Object.assign(layer, { fillStyle: stencil, globalCompositeOperation: "destination-in" }).fillRect(
    0,
    0,
    width,
    height,
  );
  context.drawImage(scratch, 0, 0);
}

export function fillDisc(tile: Context, x: number, y: number, pitch: number): void {
  tile.arc(x, y, 0.45 * pitch, 0, 2 * Math.PI);
  tile.fill();
}
