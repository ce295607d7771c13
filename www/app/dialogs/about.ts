import { byId } from "../dom.js";
import { translated } from "../messages/messages.js";
import type { Page } from "../page.js";

export function startAbout({ editor, dialogs }: Page): void {
  dialogs.onOpen("about", async () => {
    const { name, author, comments } = await editor.ask("describe");
    byId("about-name").textContent = name;
    byId("about-author").textContent = author;
    byId("about-comments").textContent = comments.trimEnd().split("\n").map(translated).join("\n");
  });
}
