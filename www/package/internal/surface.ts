// The canvas: its size, its colours, and which cell is where on it.
import { edgeOf, paint, type Scene } from "./painter.js";

type Point = Pick<MouseEvent, "clientX" | "clientY">;

function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("This browser cannot draw on a canvas");
  return context;
}

/**
 * The style sheet mixes each colour in sRGB, so whatever was written arrives as `color(srgb r g b / a)`,
 * or from an older Firefox as `rgba(r, g, b, a)`.
 */
function packed(colour: string): number {
  const [red = 0, green = 0, blue = 0, opacity = 1] = colour.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number) ?? [];
  const scale = colour.startsWith("rgb") ? 1 : 255;
  const bytes = [red * scale, green * scale, blue * scale, opacity * 255];
  return new DataView(Uint8ClampedArray.from(bytes).buffer).getUint32(0);
}

/** The CSS values of the theme's colours for sparse cells, for four ages and for four stages of a trail. */
export const SHADES = ["sparse", "age-1", "age-2", "age-3", "age-4", "trail-1", "trail-2", "trail-3", "trail-4"].map(
  (name) => `var(--life-${name},var(--life-theme-${name}))`,
);

/** The custom properties that colour the states. */
export const STATE_PROPERTIES = Array.from({ length: 256 }, (_, state) => `--life-state-${state}`);

export class Surface {
  readonly canvas = document.createElement("canvas");
  readonly #context = contextOf(this.canvas);
  /** The colours of the cells, the background, the grid, the accent and the `SHADES`, each as 0xRRGGBBAA. */
  theme = Uint32Array.of(0xff, 0, 0, 0xff, ...SHADES.map(() => 0xff));
  /** Pairs of a state and the colour that the page's CSS gives it. */
  stateColours = new Uint32Array();

  /** Sizes the canvas to the device pixels that it covers. `exact` is the browser's own count, where it gives one. */
  measure(exact?: ResizeObserverSize): void {
    const { canvas } = this;
    const side = (css: number, device = -9): number =>
      Math.abs(device - css * devicePixelRatio) <= devicePixelRatio ? device : Math.round(css * devicePixelRatio);
    const [width, height] = [side(canvas.clientWidth, exact?.inlineSize), side(canvas.clientHeight, exact?.blockSize)];
    if (width > 0 && height > 0 && (width !== canvas.width || height !== canvas.height))
      Object.assign(canvas, { width, height });
  }

  readTheme(): void {
    if (!this.canvas.isConnected) return;
    const style = getComputedStyle(this.canvas);
    const { color, textDecorationColor, columnRuleColor, caretColor } = style;
    this.theme = Uint32Array.of(
      ...[color, textDecorationColor, columnRuleColor, caretColor].map(packed),
      ...SHADES.map((shade) => this.colourOf(shade) ?? 0),
    );
    const given = STATE_PROPERTIES.map((name) => this.colourOf(style.getPropertyValue(name)));
    this.stateColours = Uint32Array.from(
      given.flatMap((colour, state) => (colour === undefined ? [] : [state, colour])),
    );
  }

  /** Resolves any CSS colour, as it would be on this canvas, to 0xRRGGBBAA. */
  colourOf(text: string | undefined): number | undefined {
    if (!text || !this.canvas.isConnected) return undefined;
    const probe = this.canvas.appendChild(document.createElement("i"));
    probe.style.color = `color-mix(in srgb, ${text}, red 0%)`;
    const colour = probe.style.color ? packed(getComputedStyle(probe).color) : undefined;
    probe.remove();
    return colour;
  }

  /** Where a pointer is, in the canvas's pixels, however the canvas is scrolled or scaled. */
  locate(events: readonly Point[]): number[] {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    return events.flatMap(({ clientX, clientY }) => [
      ((clientX - left) * this.canvas.width) / width,
      ((clientY - top) * this.canvas.height) / height,
    ]);
  }

  /** The cell that is drawn at a point, if that is on the canvas and the board. */
  cellAt(scene: Scene, point: Point): { x: number; y: number } | null {
    const [[right, down], edge] = [this.locate([point]), edgeOf(scene)];
    const isOnCanvas = right >= 0 && right < this.canvas.width && down >= 0 && down < this.canvas.height;
    if (!isOnCanvas || (edge && !this.#context.isPointInPath(edge, right + 1e-3, down + 1e-3))) return null;
    const exact = (down - scene.y) / scene.rise;
    const columnIn = (row: number): number => (right - scene.x + Math.floor(row) * scene.slant) / scene.pitch;
    // A hexagon's points reach into the rows above and below.
    const offMiddle = (dots: number): number => dots - Math.floor(dots) - 0.5;
    const distance = (row: number): number =>
      offMiddle(columnIn(row)) ** 2 + 0.75 * (exact - Math.floor(row) - 0.5) ** 2;
    const row = scene.hasHexagons ? exact + (distance(exact - 0.5) <= distance(exact + 0.5) ? -0.5 : 0.5) : exact;
    return { x: scene.left + Math.floor(columnIn(row) * scene.span), y: scene.top + Math.floor(row * scene.span) };
  }

  toBlob(): Promise<Blob> {
    return new Promise((resolve, reject) =>
      this.canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("The browser could not make the picture.")))),
    );
  }

  paint(scene: Scene): void {
    paint(this.#context, scene);
  }
}
