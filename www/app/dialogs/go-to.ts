import { byId, onSubmit } from "../dom.js";
import { t } from "../messages/messages.js";
import type { Page } from "../page.js";

/** Reads 1103, 1,000,000, 1 000 000, 1e9 or 2^100. */
function parseGeneration(text: string): bigint | undefined {
  const bare = text
    .trim()
    .replace(/[,\s_'’](?=\d{3}(?!\d))/g, "")
    .replace(/\s*(\^|\*\*)\s*/, "^");
  const [, base, operator, exponent] = /^(\d{1,300})(?:([e^])(\d{1,4}))?$/i.exec(bare) ?? [];
  if (!base) return undefined;
  if (!operator) return BigInt(base);
  return operator === "^" ? BigInt(base) ** BigInt(exponent) : BigInt(base) * 10n ** BigInt(exponent);
}

export function startGoTo({ editor, dialogs }: Page): void {
  const [field, error] = [byId("target", "input"), byId("go-to-error")];
  const element = dialogs.onOpen("go-to", () => {
    error.textContent = "";
    field.select();
  });
  onSubmit(element, () => {
    const target = parseGeneration(field.value);
    if (target === undefined) return (error.textContent = t("go-to-invalid"));
    dialogs.close();
    editor.send({ goTo: String(target) });
  });
}
