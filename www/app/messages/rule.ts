// Puts a rule and its board into words.
import type { DocumentFacts } from "../editor/types.js";
import { t } from "./messages.js";

const BOARDS: Record<string, string> = { P: "walled", T: "torus", K: "klein", C: "cross", S: "sphere" };

/** Such as "HighLife, torus". A rule with no name is given by its code. */
export function describeRule({ rule, ruleName }: DocumentFacts): string {
  const [code, suffix] = rule.split(":");
  if (!suffix) return ruleName ?? code;
  return t("rule-on-board", {
    rule: ruleName ?? code,
    board: /^T(0,|.*,0$)/.test(suffix) ? "tube" : BOARDS[suffix[0]],
  });
}
