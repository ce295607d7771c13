// Shows a large board cheaply. The cells go on a second canvas with one pixel for each, which CSS then enlarges.
//
// Without a graphics card, painting a full-screen canvas takes the page's thread several milliseconds a frame.
// Enlarging a small one is left to the browser's compositor.
import { css, type Scene, SMALLEST_DISC } from "./painter.js";
import type { Surface } from "./surface.js";

export class Magnifier {
  readonly #surface: Surface;
  /** The background, which stands in for the surface's canvas and holds the cells. */
  readonly #pane = Object.assign(document.createElement("div"), { id: "magnified" });
  readonly #cells = this.#pane.appendChild(document.createElement("canvas"));

  constructor(surface: Surface) {
    this.#surface = surface;
    this.#pane.setAttribute("part", "canvas");
  }

  /** Shows a scene. One that has anything but upright cells on a background is painted on the surface as usual. */
  show(scene: Scene): void {
    if (scene.slant || scene.gridOpacity > 0 || scene.overlays.length > 0) return this.showOnSurface(scene);
    const [{ canvas }, cells, { x, y, pitch, picture }] = [this.#surface, this.#cells, scene];
    if (!this.#pane.parentNode) {
      this.#pane.setAttribute("aria-hidden", "true");
      canvas.after(this.#pane);
    }
    // A browser may copy a visible canvas for each frame, even one that has not changed.
    canvas.style.visibility = "hidden";
    this.#pane.style.backgroundColor = css(scene.background);

    const [width, height] = [scene.width - x, scene.height - y].map((pixels) => Math.ceil(pixels / pitch));
    if (cells.width !== width || cells.height !== height) Object.assign(cells, { width, height });
    const length = (pixels: number): string => `${pixels / scene.ratio}px`;
    Object.assign(cells.style, { left: length(x), top: length(y) });
    Object.assign(cells.style, { width: length(width * pitch), height: length(height * pitch) });
    cells.style.setProperty("--pitch", length(pitch));
    cells.classList.toggle("round", scene.hasRoundCells && pitch >= SMALLEST_DISC);

    const context = cells.getContext("2d");
    context?.clearRect(0, 0, width, height);
    if (picture) context?.drawImage(picture, scene.column, scene.row);
  }

  /** Paints a scene on the surface at full size, in place of any enlarged one. */
  showOnSurface(scene: Scene): void {
    this.#surface.canvas.style.visibility = "";
    this.#pane.remove();
    this.#surface.paint(scene);
  }
}
