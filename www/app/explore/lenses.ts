// Explore's switches that change how the board is shown, and the Why? card.
import { computed } from "@preact/signals-core";
import { all, bind, bindText, byId, showWhile } from "../dom.js";
import type { Command, Finding, Lens, LifeObject } from "../editor/types.js";
import { catalogueNames } from "../library/names.js";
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

const lacksName = (object: LifeObject | null): boolean => Boolean(object?.apgcode && !object.name);

function objectsIn({ result }: Finding): (LifeObject | null)[] {
  return result.kind === "identity" ? [result.object] : result.rows.map(({ object }) => object);
}

/** The catalogue's names are a large file, so the editor gets them only once it has something to name. */
function giveNamesOnNeed({ editor }: Page): void {
  const [look, finding] = [editor.watch("look"), editor.watch("finding")];
  const areNeeded = computed(
    () => look.value.lenses.names || (finding.value !== null && objectsIn(finding.value).some(lacksName)),
  );
  let areGiven = false;
  const give = async (): Promise<void> => {
    if (areGiven || !areNeeded.value) return;
    areGiven = true;
    // Without the names an apgcode is still an answer, and the next question tries again.
    const names = await catalogueNames();
    if (names.length > 0) editor.send({ setCatalogueNames: names });
    else areGiven = false;
  };
  bind(() => areNeeded.value, give);
  editor.onRestart(() => {
    areGiven = false;
    void give();
  });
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
  giveNamesOnNeed(page);
}
