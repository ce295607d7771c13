// The dialog that puts a text on the board: as a stamp, or written by gliders.
import { computed, signal } from "@preact/signals-core";
import { byId, onSubmit } from "../dom.js";
import type { Lettering } from "../editor/types.js";
import { t } from "../messages/messages.js";
import type { Page } from "../page.js";
import { letter } from "./lettering.js";

function preview(canvas: HTMLCanvasElement, { dots, width }: Lettering): void {
  Object.assign(canvas, { width, height: dots.length / width });
  canvas.style.width = `${4 * width}px`;
  const context = canvas.getContext("2d");
  if (context) context.fillStyle = getComputedStyle(canvas).color;
  dots.forEach((dot, at) => dot && context?.fillRect(at % width, Math.floor(at / width), 1, 1));
}

export function startWrite({ editor, dialogs, notices }: Page): void {
  const [field, error, text, aspect] = [byId("write-text", "input"), byId("write-error"), signal(""), signal(1)];
  const canvas = byId("write-preview", "canvas");
  const lettering = computed(() => letter(text.value.trim() || field.placeholder, aspect.value));
  const dialog = dialogs.onOpen("write", (words) => {
    aspect.value = editor.element.clientWidth / editor.element.clientHeight;
    text.value = field.value = words ?? text.value;
    error.textContent = "";
    preview(canvas, lettering.value);
  });
  field.addEventListener("input", () => {
    text.value = field.value;
    preview(canvas, lettering.value);
  });

  onSubmit(dialog, async ({ submitter }) => {
    const byGliders = submitter?.getAttribute("value") !== "stamp";
    const done = editor.run(byGliders ? { writeWithGliders: lettering.value } : { stampText: lettering.value });
    editor.report(done);
    await done.catch(() => {});
    if (!byGliders || editor.status.notice?.notice.kind !== "text-too-long") return dialogs.close();
    notices.dismiss();
    error.textContent = t("notice-text-too-long");
  });
}
