import { encode } from "uqr";

/** The blank modules that a reader needs on each side. */
const QUIET_ZONE = 4;

/** Draws a QR code with a pixel for each module. The style sheet enlarges it. */
export function drawQrCode(canvas: HTMLCanvasElement, text: string): void {
  const { size, data } = encode(text, { ecc: "L", border: QUIET_ZONE });
  const pixels = data.flat().flatMap((isDark) => (isDark ? [0, 0, 0, 255] : [255, 255, 255, 255]));
  Object.assign(canvas, { width: size, height: size });
  canvas.getContext("2d")?.putImageData(new ImageData(Uint8ClampedArray.from(pixels), size), 0, 0);
}
