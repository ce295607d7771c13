import { dialog } from "../chrome.js";
import { byId, messageOf, onClick, onSubmit } from "../dom.js";
import { chooseFile, open, paste } from "../files.js";

export function startOpener(): void {
  const [text, error] = [byId("pattern-text", "textarea"), byId("open-error")];
  const element = dialog("opener", () => (error.textContent = ""));
  onClick(byId("choose-file"), chooseFile);
  onSubmit(element, async ({ submitter }) => {
    try {
      await (submitter?.getAttribute("value") === "stamp" ? paste(text.value, true) : open(text.value));
      element.close();
      text.value = "";
    } catch (failure) {
      error.textContent = messageOf(failure);
    }
  });
}
