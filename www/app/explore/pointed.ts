// What is under the pointer: its coordinates and, while the Names lens is on, the object there.
import { signal } from "@preact/signals-core";
import { showInCatalogue } from "../dialogs/patterns.js";
import { all, bindText, byId, onClick, showWhile } from "../dom.js";
import { describeBehaviour, nounFor } from "../messages/objects.js";
import type { Page } from "../page.js";

function showCoordinates({ editor }: Page): void {
  const pointer = signal<PointerEvent | undefined>(undefined);
  const { canvas } = editor.stage.surface;
  canvas.addEventListener(
    "pointermove",
    (event) => (pointer.value = event.pointerType === "touch" ? undefined : event),
  );
  canvas.addEventListener("pointerleave", () => (pointer.value = undefined));
  bindText(byId("coordinates"), () => {
    // The frame is read because the view can move under a still pointer.
    const cell =
      pointer.value && editor.frame.value && editor.element.cellAt(pointer.value.clientX, pointer.value.clientY);
    return cell && [cell.x, cell.y].every(Number.isSafeInteger) ? `${cell.x}, ${cell.y}` : "";
  });
}

export function startPointed(page: Page): void {
  const [card, entry, object] = [byId("pointed"), byId("pointed-entry"), page.editor.watch("pointed")];
  showWhile(card, () => object.value);
  showWhile(entry, () => object.value?.apgcode);
  bindText(all("b", card)[0], () => (object.value ? nounFor(object.value) : ""));
  bindText(all("span", card)[0], () => (object.value ? describeBehaviour(object.value.behaviour) : ""));
  onClick(entry, () => showInCatalogue(page, object.value?.apgcode ?? ""));
  showCoordinates(page);
}
