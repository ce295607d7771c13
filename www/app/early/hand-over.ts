// Gives the editor what a first visitor did while the engine was on its way. early.js has kept it.
import type { Editor } from "../editor/editor.js";

interface EarlyInput {
  strokes: { clientX: number; clientY: number }[][];
  /** The last button that was pressed, apart from Play. */
  button: HTMLElement | undefined;
  isRunning: boolean;
}

declare const takeEarlyInput: (() => Promise<EarlyInput>) | undefined;

export async function takeOverFromEarlyInput(editor: Editor): Promise<void> {
  if (typeof takeEarlyInput === "undefined") return;
  const { stage } = editor;
  const { strokes, button, isRunning } = await takeEarlyInput();
  // The strokes were made on an empty grid, and must not land on a board that was saved before.
  if (strokes.length > 0 && !editor.status.document.isBlank) editor.send("reset");
  for (const stroke of strokes) {
    const [x, y, ...rest] = stage.surface.locate(stroke);
    stage.send("press", x, y, "draw", false);
    stage.send("drag", Float64Array.from(rest));
    stage.send("release", true);
  }
  if (isRunning) editor.send("togglePlay");
  button?.click();
  await stage.refresh();
  document.documentElement.classList.remove("early", "waiting");
  try {
    localStorage.setItem("lifeboard-visited", "1");
  } catch {
    // Where storage is blocked, every visit is a first one.
  }
}
