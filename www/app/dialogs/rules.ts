// Rule and board. The form only spells a rule string, and the engine judges it.
import { signal } from "@preact/signals-core";
import { all, byId, make, messageOf, onClick, onSubmit, showWhile } from "../dom.js";
import { list, t, translated } from "../messages/messages.js";
import type { Page } from "../page.js";
import { BoardFields, type Field, fieldNamed } from "./board-fields.js";
import { exampleOf, FAMILIES, showing } from "./rule-examples.js";
import { startRulePreview, startRuleToggles } from "./rule-toggles.js";

/** Reads out a rule in B/S form, and Conway's as the example for any other. */
function readOut(text: string): string {
  const [rule, born, survivals] = /^B([1-8]{1,8})\/S([0-8]{0,9})$/i.exec(text.trim()) ?? [];
  if (!rule) return t("rule-for-example", { sentence: readOut("B3/S23") });
  const births = list(born, "or");
  if (!survivals) return t("rule-read-out-no-survival", { rule, births });
  return t("rule-read-out", { rule, births, survivals: list(survivals, "or") });
}

const suffixOf = (rule: string): string => /:.*/.exec(rule)?.[0] ?? "";

export function startRules({ editor, dialogs }: Page): void {
  const [rule, known, board, error] = [fieldNamed("rule"), fieldNamed("known"), new BoardFields(), byId("rule-error")];
  /** The field that is marked if the present attempt fails. */
  let suspect = rule;

  /** The canonical form of the rule that has been typed, without its board, while the dialog is open. */
  const spelt = signal<string | undefined>(undefined);
  async function spell(typed: string): Promise<void> {
    const canonical = await editor.ask("spellRule", typed).catch(() => undefined);
    if (rule.value === typed && dialog.open) spelt.value = canonical?.split(":")[0];
  }

  function showHint(): void {
    void spell(rule.value);
    const example = exampleOf(rule.value);
    known.value = example?.rule ?? "";
    const isReadOut = !example || /^B\d+\/S\d*$/.test(rule.value);
    byId("rule-hint").textContent =
      `${isReadOut ? readOut(rule.value) : ""} ${translated(example?.about ?? "")}`.trim();
    byId("show-rule").hidden = !example;
  }

  function showError(message: string, culprit?: Field): void {
    error.textContent = message;
    for (const input of [rule, board.width, board.height, board.shift])
      input.setAttribute("aria-invalid", String(input === culprit));
    if (!culprit) return;
    culprit.closest("details")?.setAttribute("open", "");
    culprit.closest(".fields")?.after(error);
    culprit.focus({ preventScroll: true });
    for (const element of [culprit, error]) element.scrollIntoView({ block: "nearest" });
  }

  /** Closes the dialog if `work` succeeds, and otherwise shows its error there. */
  async function attempt(work: () => Promise<unknown>): Promise<void> {
    suspect = rule;
    try {
      await work();
      dialogs.close();
    } catch (failure) {
      showError(messageOf(failure), suspect);
    }
  }

  function checkedBoard(): string {
    const { invalid, shift, suffix } = board;
    // Valid numbers that the engine still refuses are most likely a shift that the shape cannot have.
    suspect = invalid ?? (suffix && Number(shift.value) ? shift : rule);
    if (invalid) throw new Error(t("rule-invalid-field", { field: invalid.name }));
    return suffix;
  }

  async function apply(fromStart: boolean): Promise<void> {
    const typed = rule.value;
    const canonical = await editor.ask("spellRule", typed);
    // To the engine a lone B, S or stroke is a rule in which nothing lives, but here it is one half typed.
    const isWrittenOut = /\d|b\s*\/\s*s/i.test(typed.split(":")[0]);
    if (/^B\/S[HV]?(:|$)/.test(canonical) && !isWrittenOut) throw new Error(t("rule-half-typed"));
    // A board typed after the rule wins over the fields.
    if (suffixOf(typed) && !suffixOf(canonical)) throw new Error(t("rule-board-without-size"));
    await editor.run({ setRule: { rule: suffixOf(typed) ? canonical : canonical + checkedBoard(), fromStart } });
  }

  const dialog = dialogs.onOpen("rules", () => {
    const { document, guide, chosenRule } = editor.status;
    rule.value = document.rule.split(":")[0];
    // The board that Show me brought is the example's, and must not become the visitor's by a later Apply.
    board.fill(suffixOf(guide?.kind === "rule-example" ? chosenRule : document.rule));
    showHint();
    showError("");
  });

  dialog.addEventListener("close", () => dialog.open || (spelt.value = undefined));
  startRulePreview(spelt);
  startRuleToggles(spelt, (toggled) => {
    spelt.value = rule.value = toggled;
    showHint();
    showError("");
  });
  for (const [label, examples] of Object.entries(FAMILIES)) {
    const options = examples.map(({ name, rule }) => make("option", { value: rule }, name));
    known.append(make("optgroup", { label: translated(label) }, ...options));
  }
  known.addEventListener("input", () => (rule.value = known.value || rule.value));
  dialog.addEventListener("input", () => {
    board.arrange();
    showHint();
    showError("");
  });
  for (const button of all("[data-preset]")) onClick(button, () => board.fill(button.dataset.preset ?? ""));

  onSubmit(dialog, () => attempt(() => apply(false)));
  onClick(byId("apply-from-start"), () => attempt(() => apply(true)));
  showWhile(byId("apply-from-start"), () => {
    const { start, generation } = editor.frame.value;
    return start !== undefined && generation > start;
  });
  onClick(byId("show-rule"), () => {
    const example = exampleOf(rule.value);
    return example && attempt(() => editor.run(showing(example, checkedBoard())));
  });
}
