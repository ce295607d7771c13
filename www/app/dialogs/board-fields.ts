// The rule dialog's fields for the board, which stand for a rule's suffix such as `:K30*+1,20`.
import { all, byId } from "../dom.js";
import { drawBoardPicture } from "./board-picture.js";

export type Field = HTMLInputElement | HTMLSelectElement;

export const fieldNamed = (name: string): Field => all<Field>(`#rules [name=${name}]`)[0];

export class BoardFields {
  readonly shape = fieldNamed("shape");
  readonly width = fieldNamed("width");
  readonly height = fieldNamed("height");
  readonly shift = fieldNamed("shift");
  readonly edge = fieldNamed("edge");

  /** Fills the fields from a canonical suffix. */
  fill(suffix: string): void {
    const { shape, width, height, shift, edge } = this;
    const [, letter = "", across, acrossMark, down = across, downMark] =
      /^:(\w)(\d+)([^,]*)(?:,(\d+)(.*))?$/.exec(suffix) ?? [];
    shape.value = letter === "T" && across === "0" ? "across" : letter === "T" && down === "0" ? "down" : letter;
    if (letter && (across !== "0" || letter === "P")) width.value = across;
    if (letter && (down !== "0" || letter === "P")) height.value = down;
    shift.value = String(Number((acrossMark || downMark || "").replace("*", "")));
    edge.value = downMark ? "y" : "x";
    byId("more-boards", "details").open = letter === "K" || Number(shift.value) !== 0;
    this.arrange();
  }

  /** Shows only the fields that the chosen shape has. */
  arrange(): void {
    const { shape, width, height } = this;
    for (const label of all("#rules [data-shapes]"))
      label.hidden = !label.dataset.shapes?.split(" ").includes(shape.value);
    drawBoardPicture(shape.value, Number(this.shift.value) || 0, this.edge.value);
    for (const row of all("#rules :is(.fields, details)")) row.hidden = all("label:not([hidden])", row).length === 0;
    // Between dead edges, one side may be 0, which is endless.
    width.setAttribute("min", shape.value === "P" && Number(height.value) ? "0" : "1");
    height.setAttribute("min", shape.value === "P" ? "0" : "1");
  }

  /** The first field that is shown and does not hold a number that it may. */
  get invalid(): Field | undefined {
    return [this.width, this.height, this.shift].find(
      (input) => !input.closest("label[hidden]") && !input.validity.valid,
    );
  }

  /** The suffix that the fields spell. It is empty for the unbounded plane. */
  get suffix(): string {
    const [shape, width, height, by] = [
      this.shape.value,
      this.width.value,
      this.height.value,
      Number(this.shift.value),
    ];
    const mark = (shape === "K" ? "*" : "") + (by ? `${by > 0 ? "+" : ""}${by}` : "");
    const marked = this.edge.value === "x" ? `${width}${mark},${height}` : `${width},${height}${mark}`;
    const suffixes: Record<string, string> = {
      "": "",
      P: `:P${width},${height}`,
      T: `:T${marked}`,
      across: `:T0,${height}`,
      down: `:T${width},0`,
      K: `:K${marked}`,
      C: `:C${width},${height}`,
      S: `:S${width}`,
    };
    return suffixes[shape];
  }
}
