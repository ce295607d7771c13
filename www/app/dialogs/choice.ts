// Choosing one of the patterns in a zip.
import { byId, make, onClick } from "../dom.js";
import type { Dialogs } from "./dialogs.js";

export function offerChoice(dialogs: Dialogs, paths: string[], choose: (path: string) => void): void {
  const row = (path: string): HTMLElement => {
    const button = make("button", { class: "entry" }, path);
    onClick(button, () => {
      dialogs.close();
      choose(path);
    });
    return make("li", {}, button);
  };
  byId("choices").replaceChildren(...paths.map(row));
  dialogs.show("choice");
}
