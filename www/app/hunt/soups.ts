// A soup as a pattern that the board can open.
import { soupRle } from "#bindings";
import type { Haul, Soup } from "../../package/internal/search/haul.js";
import { t } from "../messages/messages.js";

export function rleOf({ rule, symmetry }: Pick<Haul, "rule" | "symmetry">, { seed, number }: Soup): string {
  const name = t("hunt-soup-name", { number: String(number), seed, symmetry }).replace(/\s+/g, " ");
  return `#N ${name}\n${soupRle(symmetry, seed, number, rule)}`;
}
