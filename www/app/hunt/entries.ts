// What the lists say of a find, and of a long-lived soup.
import { nameOf } from "#bindings";
import { type Find, type Haul, isObject, type LongLived } from "../../package/internal/search/haul.js";
import { count } from "../../package/internal/numbers.js";
import { catagolueAddress } from "../catagolue.js";
import { thumbnail } from "../dom.js";
import type { Purpose } from "../editor/types.js";
import { capitalised, t } from "../messages/messages.js";
import { rleOf } from "./soups.js";

export interface Entry {
  /** An entry keeps its key for as long as its picture and its link stay the same. */
  key: string;
  title: string;
  detail: string;
  count: string;
  link?: string;
  picture(): HTMLElement;
  /** The RLE of the soup that a click opens. */
  soup(): string;
  purpose: Purpose;
}

function rarity(times: number, soups: number): string {
  const rounded = (ratio: number): number => (ratio < 10 ? Number(ratio.toFixed(1)) : Math.round(ratio));
  return times >= 0.95 * soups
    ? t("hunt-per-soup", { count: rounded(times / soups) })
    : t("hunt-one-in", { soups: rounded(soups / times) });
}

function runningPicture(apgcode: string, rule: string): HTMLElement {
  const picture = thumbnail(apgcode);
  picture.setAttribute("rule", rule);
  picture.setAttribute("speed", "4");
  picture.toggleAttribute("autoplay", !apgcode.startsWith("xs"));
  picture.toggleAttribute("follow", apgcode.startsWith("xq"));
  return picture;
}

export function findEntry(haul: Haul, { apgcode, count: times, samples, ...find }: Find): Entry {
  // A haul has the names that were known when it was made.
  const name = find.name ?? (haul.rule === "B3/S23" ? nameOf(apgcode) : undefined);
  return {
    key: `${haul.rule} ${apgcode}`,
    title: name ? capitalised(name) : apgcode,
    detail: rarity(times, haul.soups),
    count: count(times),
    link: isObject(apgcode) ? catagolueAddress(apgcode, haul.rule) : undefined,
    picture: () => (isObject(apgcode) ? runningPicture(apgcode, haul.rule) : thumbnail(rleOf(haul, samples[0]))),
    soup: () => rleOf(haul, samples[0]),
    purpose: { soupWithFind: apgcode },
  };
}

export function soupEntry(haul: Haul, soup: LongLived): Entry {
  return {
    key: `${haul.rule} ${haul.symmetry} ${soup.seed} ${soup.number}`,
    title: t("hunt-soup", { number: String(soup.number) }),
    detail: t("hunt-lifespan", { generations: soup.lifespan }),
    count: "",
    picture: () => thumbnail(rleOf(haul, soup)),
    soup: () => rleOf(haul, soup),
    purpose: "exactExample",
  };
}

/** Of finds that are as rare as each other, the larger comes first. */
export function rarestFirst(finds: Find[]): Find[] {
  return [...finds].sort((a, b) => a.count - b.count || b.apgcode.length - a.apgcode.length);
}
