// An image as a stamp, and the dialog that crops it.
import { effect, signal } from "@preact/signals-core";
import { all, byId, onClick } from "./dom.js";
import { t } from "./messages/messages.js";
import type { Page } from "./page.js";

type Parts = Pick<Page, "editor" | "notices" | "dialogs">;
/** The left, top, right and bottom of what is kept, each as a percentage of the image's width or height. */
type Crop = number[];

const WHOLE: Crop = [0, 0, 100, 100];

export class Images {
  readonly #page: Parts;
  readonly #crop = signal(WHOLE);
  /** The image that was last opened. */
  #image: ImageBitmap | undefined;

  constructor(page: Parts) {
    this.#page = page;
    page.notices.offerWith("stamp-from-image", { label: t("offer-crop"), act: () => this.#showDialog() });
    this.#startDialog();
  }

  async take(image: ImageBitmap): Promise<void> {
    await this.#page.editor.ask("checkImage", image.width, image.height);
    [this.#image, this.#crop.value] = [image, WHOLE];
    await this.#stamp(false);
  }

  async #stamp(isPicture: boolean): Promise<void> {
    const image = this.#image as ImageBitmap;
    const sides = [image.width, image.height];
    const [x0, y0, x1, y1] = this.#crop.value.map((percent, at) => Math.round((percent / 100) * sides[at % 2]));
    const [width, height] = [x1 - x0, y1 - y0].map((side) => Math.max(1, Math.abs(side)));
    const context = new OffscreenCanvas(width, height).getContext("2d") as OffscreenCanvasRenderingContext2D;
    context.drawImage(image, -Math.min(x0, x1), -Math.min(y0, y1));
    const rgba = new Uint8Array(context.getImageData(0, 0, width, height).data.buffer);
    await this.#page.editor.run({ stampImage: { rgba, width, height, isPicture } });
  }

  #showDialog(): void {
    const [canvas, image] = [byId("crop-image", "canvas"), this.#image as ImageBitmap];
    Object.assign(canvas, { width: image.width, height: image.height }).getContext("2d")?.drawImage(image, 0, 0);
    this.#page.dialogs.show("crop");
  }

  #startDialog(): void {
    const [canvas, crop, sliders] = [byId("crop-image"), this.#crop, all<HTMLInputElement>("#crop input")];
    effect(() => {
      const [x0, y0, x1, y1] = crop.value;
      const insets = [Math.min(y0, y1), 100 - Math.max(x0, x1), 100 - Math.max(y0, y1), Math.min(x0, x1)];
      byId("crop-kept").style.inset = insets.map((percent) => `${percent}%`).join(" ");
      sliders.forEach((slider, at) => (slider.valueAsNumber = crop.value[at]));
    });
    byId("crop").addEventListener("input", () => (crop.value = sliders.map((slider) => slider.valueAsNumber)));

    const placeOf = ({ offsetX, offsetY }: PointerEvent): number[] =>
      [offsetX / canvas.clientWidth, offsetY / canvas.clientHeight].map(
        (share) => 100 * Math.max(0, Math.min(1, share)),
      );
    let corner = [0, 0];
    canvas.addEventListener("pointerdown", (event) => {
      canvas.setPointerCapture(event.pointerId);
      corner = placeOf(event);
    });
    canvas.addEventListener("pointermove", (event) => {
      if (canvas.hasPointerCapture(event.pointerId)) crop.value = [...corner, ...placeOf(event)];
    });
    for (const id of ["crop-find", "crop-picture"]) {
      onClick(byId(id), () => {
        this.#page.dialogs.close();
        this.#page.editor.report(this.#stamp(id === "crop-picture"));
      });
    }
  }
}
