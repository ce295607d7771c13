// One pattern in a list.
import { BookOpen, createElement } from "lucide";
import { make, onClick } from "../dom.js";
import { iconButton } from "../icons.js";
import { list, t, translated } from "../messages/messages.js";
import { describeListedSpeed } from "../messages/objects.js";
import type { Page } from "../page.js";
import { type Entry, sourceOf, wikiOf } from "./entry.js";
import { wikiLink } from "./links.js";
import { openEntry } from "./opening.js";
import type { Pictures } from "./picture.js";
import { SHOWPIECES } from "./showpieces.js";

function behaviourOf({ period, gains, speed, settlesAfter, diesAfter, lastsOver }: Entry): string {
  if (period && speed) return t("entry-spaceship", { speed: describeListedSpeed(speed), period });
  if (period && gains) return t("entry-gains", { cells: gains, period });
  if (period) return period === 1 ? t("entry-still") : t("entry-period", { period });
  if (settlesAfter) return t("entry-settles", { generation: settlesAfter });
  if (lastsOver) return t("entry-lasts", { generation: lastsOver });
  return diesAfter ? t("entry-dies", { generation: diesAfter }) : "";
}

function wordsOf(entry: Entry): HTMLElement {
  const sentence = translated(entry.about ?? SHOWPIECES[entry.name]?.hook ?? "");
  const { does, degrees = 0, takes = 0, aliases } = entry;
  const facts = [behaviourOf(entry), t("entry-cells", { count: entry.population })].filter(Boolean);
  const words = make("span", {}, make("b", {}, entry.name));
  if (sentence) words.append(make("span", { class: "sentence" }, sentence));
  if (does && !sentence)
    words.append(make("span", { class: "sentence" }, t(`part-${does}`, { degrees, generations: takes })));
  if (aliases) words.append(make("small", {}, t("entry-aliases", { names: list(aliases) })));
  words.append(make("small", { class: "facts" }, facts.join(" · ")));
  if (entry.by) words.append(make("small", {}, entry.by));
  return words;
}

export function tileOf(page: Page, entry: Entry, pictures: Pictures): HTMLElement {
  const closeAnd = (work: () => Promise<void>) => (): void => {
    page.dialogs.close();
    page.editor.report(work());
  };
  const open = closeAnd(() => openEntry(page, entry));
  const stamp = closeAnd(() => page.files.take(sourceOf(entry), "stamp"));

  const [tile, { name }] = [make("li"), entry];
  const button = make("button", { class: "entry" }, pictures.frameFor(entry, tile), wordsOf(entry));
  onClick(button, open);
  const wiki = wikiLink(wikiOf(entry), createElement(BookOpen, { "aria-hidden": "true" }));
  wiki.title = t("entry-in-wiki", { name });
  wiki.setAttribute("aria-label", wiki.title);
  tile.append(button, make("span", { class: "actions" }, iconButton("stamp", t("entry-stamp", { name }), stamp), wiki));
  return tile;
}
