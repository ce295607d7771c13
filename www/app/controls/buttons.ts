// A button that sends a command names it in the HTML: `data-command="undo"`, or `data-command='{"turn":"clockwise"}'`.
import type { Command } from "../editor/types.js";
import type { Page } from "../page.js";

export function startButtons({ editor }: Page): void {
  document.addEventListener("click", ({ target }) => {
    const command = (target as Element).closest<HTMLElement>("[data-command]")?.dataset.command;
    if (command) editor.send((command.startsWith("{") ? JSON.parse(command) : command) as Command);
  });
}
