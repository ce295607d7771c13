// The tools at the left, with Undo and Redo.
import { all, bindAttribute, byId, onClick } from "../dom.js";
import type { Tool } from "../editor/types.js";
import type { Page } from "../page.js";

export function startTools({ editor }: Page): void {
  const [chosen, canUndo, canRedo] = [editor.watch("tool"), editor.watch("canUndo"), editor.watch("canRedo")];
  bindAttribute(editor.element, "data-tool", () => chosen.value);
  bindAttribute(byId("undo"), "aria-disabled", () => !canUndo.value);
  for (const redo of all("[data-command=redo]")) bindAttribute(redo, "aria-disabled", () => !canRedo.value);

  for (const button of all("button[data-tool]")) {
    const tool = button.dataset.tool as Tool;
    bindAttribute(button, "aria-pressed", () => chosen.value === tool);
    onClick(button, ({ detail }) => {
      // Someone who reached a tool by keyboard will want to use it by keyboard.
      const byKeyboard = detail === 0;
      editor.send({ chooseTool: { tool, byKeyboard } });
      if (byKeyboard) editor.focus(true);
    });
  }
  editor.stage.surface.canvas.addEventListener(
    "pointerleave",
    ({ pointerType }) => pointerType === "touch" || editor.send("pointAway"),
  );
}
