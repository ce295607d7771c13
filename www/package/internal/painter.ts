// Paints a scene. The canvas, and with it a PNG and a thumbnail, and each frame of a GIF all come through here.
import type { Overlay, Scene as RawScene } from "#bindings";
import { paintHexagonalGrid, paintHexagons } from "./hexagons.js";
import { paintText } from "./text.js";
import { fillDisc, throughStencil, tiled } from "./stencil.js";

export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** A scene whose dots have been made into a bitmap, which is `undefined` if there are none. */
export type Scene = Omit<RawScene, "dots"> & { picture: ImageBitmap | undefined };

export const css = (colour: number): string => `#${colour.toString(16).padStart(8, "0")}`;

/** The smallest cell, in device pixels, that is drawn round. Smaller cells are always square. */
export const SMALLEST_DISC = 4;

const lineOf = ({ ratio }: Scene): number => Math.max(1, Math.floor(ratio));

function pathOf({ points }: Overlay): Path2D {
  const path = new Path2D();
  for (let at = 0, start = 0; at < points.length; at += 2) {
    if (Number.isNaN(points[at])) [start] = [at + 2, path.lineTo(points[start], points[start + 1])];
    else path[at === start ? "moveTo" : "lineTo"](points[at], points[at + 1]);
  }
  return path;
}

/** The outline of a bounded board. */
export function edgeOf({ overlays }: Scene): Path2D | undefined {
  const edge = overlays.find(({ kind }) => kind === "edge" || kind === "joinedEdge");
  return edge && pathOf(edge);
}

function forEachPoint({ points }: Overlay, visit: (x: number, y: number) => void): void {
  for (let at = 0; at < points.length; at += 2) if (!Number.isNaN(points[at])) visit(points[at], points[at + 1]);
}

/** Shades what is outside a bounded board, and draws its edge with a pattern of dashes. */
function paintEdge(context: Context, overlay: Overlay, scene: Scene, dashes: number[]): void {
  const [edge, { width, height }] = [pathOf(overlay), context.canvas];
  const outside = new Path2D(edge);
  outside.rect(0, 0, width, height);
  context.clip(outside, "evenodd");
  context.globalAlpha = 0.07;
  context.fillRect(0, 0, width, height);
  context.setLineDash(dashes.map((length) => length * scene.ratio));
  Object.assign(context, { globalAlpha: 0.6, lineWidth: 4 * lineOf(scene) }).stroke(edge);
}

/** The painter for each kind of overlay. It is called with the context already in the overlay's colour. */
const OVERLAY_PAINTERS: Record<Overlay["kind"], (context: Context, overlay: Overlay, scene: Scene) => void> = {
  edge: (context, overlay, scene) => paintEdge(context, overlay, scene, []),
  joinedEdge: (context, overlay, scene) => paintEdge(context, overlay, scene, [4, 6]),
  outline(context, overlay, scene) {
    const path = pathOf(overlay);
    Object.assign(context, { lineWidth: 2 * lineOf(scene) }).stroke(path);
    Object.assign(context, { globalAlpha: 0.12 }).fill(path);
  },
  dots(context, overlay, { pitch, background }) {
    const radius = overlay.size || 0.23 * pitch;
    context.beginPath();
    forEachPoint(overlay, (x, y) => (context.moveTo(x, y), context.arc(x, y, radius, 0, 2 * Math.PI)));
    // A rim of the background sets a dot off from a trail beneath it.
    Object.assign(context, { strokeStyle: css(background), lineWidth: radius }).stroke();
    context.fill();
  },
  crosses(context, overlay, { pitch }) {
    context.beginPath();
    forEachPoint(overlay, (x, y) => {
      for (const arm of [0.25 * pitch, -0.25 * pitch]) {
        context.moveTo(x - arm, y - 0.25 * pitch);
        context.lineTo(x + arm, y + 0.25 * pitch);
      }
    });
    Object.assign(context, { lineWidth: 0.17 * pitch }).stroke();
  },
  label: (context, overlay, scene) => paintText(context, overlay, scene, css(scene.background)),
  caption: (context, overlay, scene) => paintText(context, overlay, scene, css(scene.background)),
  line(context, overlay) {
    context.beginPath();
    forEachPoint(overlay, (x, y) => context.lineTo(x, y));
    Object.assign(context, { lineWidth: overlay.size, lineCap: "round", lineJoin: "round" }).stroke();
  },
  arrow(context, { size, points: [x, y, toX, toY] }) {
    const length = Math.hypot(toX - x, toY - y);
    const head = Math.min(5 * size, length);
    context.translate(toX, toY);
    context.rotate(Math.atan2(y - toY, x - toX));
    context.fillRect(0.8 * head, -size / 2, length - 0.8 * head, size);
    context.fill(new Path2D(`M0 0L${head} ${0.45 * head}v${-0.9 * head}z`));
  },
};

function paintDots(context: Context, { picture, x, y, pitch, rise, slant, column, row }: Scene): void {
  if (!picture) return;
  context.imageSmoothingEnabled = false;
  context.setTransform(pitch, 0, -slant, rise, x + slant / 2, y);
  context.drawImage(picture, column, row);
}

function paintCells(context: Context, scene: Scene): void {
  const { x, y, pitch, hasHexagons, hasRoundCells, slant } = scene;
  if (hasHexagons) return paintHexagons(context, scene);
  if (!hasRoundCells || slant || pitch < SMALLEST_DISC) return paintDots(context, scene);
  // Grid lines lie along each cell's top and left.
  const line = scene.gridOpacity > 0 ? lineOf(scene) : 0;
  const disc = (tile: Context): void => fillDisc(tile, (pitch + line) / 2, (pitch + line) / 2, pitch - line);
  throughStencil(context, tiled(pitch, pitch, [x, y], disc), (layer) => paintDots(layer, scene));
}

function paintGrid(context: Context, scene: Scene): void {
  const [{ x, y, pitch }, { width, height }, line] = [scene, context.canvas, lineOf(scene)];
  const edge = edgeOf(scene);
  if (edge) context.clip(edge);
  context.globalAlpha = scene.gridOpacity;
  if (scene.hasHexagons) return paintHexagonalGrid(context, scene, line);
  for (let at = x; at < width; at += pitch) context.fillRect(at, 0, line, height);
  for (let at = y; at < height; at += pitch) context.fillRect(0, at, width, line);
}

export function paint(context: Context, scene: Scene): void {
  const { width, height } = context.canvas;
  const layer = (colour: number, draw: () => void): void => {
    context.save();
    context.fillStyle = context.strokeStyle = css(colour);
    draw();
    context.restore();
  };
  if (scene.background % 256 < 255) context.clearRect(0, 0, width, height);
  layer(scene.background, () => context.fillRect(0, 0, width, height));
  layer(0, () => paintCells(context, scene));
  if (scene.gridOpacity > 0 && (scene.hasHexagons || !scene.slant)) layer(scene.grid, () => paintGrid(context, scene));
  for (const overlay of scene.overlays)
    layer(overlay.colour, () => OVERLAY_PAINTERS[overlay.kind](context, overlay, scene));
}
