// What the lists say of a find, and of a long-lived soup.
import { type Find, type Haul, isObject, type LongLived } from "../../package/internal/search/haul.js";
import { count } from "../../package/internal/numbers.js";
import { thumbnail } from "../dom.js";
import { openSoup, rleOf, showFind } from "./soups.js";

export interface Entry {
  /** The same for as long as the picture and the link are. */
  key: string;
  title: string;
  detail: string;
  count: string;
  link?: string;
  picture(): HTMLElement;
  open(): Promise<unknown>;
}

/** Catagolue spells these rules as Lifeboard does, but in lower case and with no slash. */
function catagolue(apgcode: string, rule: string): string | undefined {
  if (!isObject(apgcode) || !/^B[-\da-z]*\/S[-\da-z]*H?$/.test(rule)) return undefined;
  return `https://catagolue.hatsya.com/object/${apgcode}/${rule.toLowerCase().replace("/", "")}`;
}

function rarity(times: number, soups: number): string {
  const rounded = (ratio: number): string => (ratio < 10 ? String(Number(ratio.toFixed(1))) : count(Math.round(ratio)));
  return times >= 0.95 * soups ? `${rounded(times / soups)} a soup` : `1 in ${rounded(soups / times)} soups`;
}

function runningPicture(apgcode: string, rule: string): HTMLElement {
  const picture = thumbnail(apgcode);
  picture.setAttribute("rule", rule);
  picture.setAttribute("speed", "4");
  picture.toggleAttribute("autoplay", !apgcode.startsWith("xs"));
  picture.toggleAttribute("follow", apgcode.startsWith("xq"));
  return picture;
}

export function findEntry(haul: Haul, { apgcode, name, count: times, samples }: Find): Entry {
  return {
    key: `${haul.rule} ${apgcode}`,
    title: name ? name.charAt(0).toUpperCase() + name.slice(1) : apgcode,
    detail: rarity(times, haul.soups),
    count: count(times),
    link: catagolue(apgcode, haul.rule),
    picture: () => (isObject(apgcode) ? runningPicture(apgcode, haul.rule) : thumbnail(rleOf(haul, samples[0]))),
    open: () => showFind(haul, samples[0], apgcode),
  };
}

export function soupEntry(haul: Haul, soup: LongLived): Entry {
  return {
    key: `${haul.rule} ${haul.symmetry} ${soup.seed} ${soup.number}`,
    title: `Soup ${soup.number}`,
    detail: `About ${count(soup.lifespan)} generations`,
    count: "",
    picture: () => thumbnail(rleOf(haul, soup)),
    open: () => openSoup(haul, soup),
  };
}

/** Of finds that are as rare as each other, the larger comes first. */
export function rarestFirst(finds: Find[]): Find[] {
  return [...finds].sort((a, b) => a.count - b.count || b.apgcode.length - a.apgcode.length);
}
