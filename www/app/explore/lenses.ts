// Explore's switches that change how the board is shown, and the Why? card.
import { all, bind, bindText, byId, showWhile } from "../dom.js";
import type { Command, Lens } from "../editor/types.js";
import { describeExplanation } from "../messages/explanation.js";
import type { Page } from "../page.js";

/** Makes a checkbox show a fact of the editor's, and send the command that changes it. */
function bindSwitch({ editor }: Page, input: HTMLInputElement, isOn: () => boolean, command: () => Command): void {
  const show = (): unknown => (input.checked = isOn());
  bind(isOn, show);
  input.addEventListener("change", () =>
    // A command that fails changes no fact, so the switch has to be put back.
    editor.report(editor.run(command()).catch((error: unknown) => (show(), Promise.reject(error)))),
  );
}

export function startLenses(page: Page): void {
  const { editor, notices } = page;
  const [look, legend, explanation] = [editor.watch("look"), editor.watch("legend"), editor.watch("explanation")];
  for (const input of all<HTMLInputElement>("input[data-lens]")) {
    const lens = input.name as Lens;
    bindSwitch(
      page,
      input,
      () => look.value.lenses[lens],
      () => ({ setLens: { lens, on: input.checked } }),
    );
  }

  const history = byId("history", "input");
  bindSwitch(
    page,
    history,
    () => legend.value.hasMarks,
    () => "toggleMarks",
  );
  bind(
    () => legend.value.canToggleMarks,
    (can) => (history.disabled = !can),
  );

  showWhile(byId("why"), () => explanation.value);
  bindText(byId("why"), () => (explanation.value ? describeExplanation(explanation.value) : ""));

  const failure = editor.watch("namesFailure");
  bind(
    () => failure.value,
    (message) => message && notices.complain(message),
  );
}
