// What the guide says beside a showpiece.
import { make } from "../dom.js";
import type { GuideContent } from "../guide.js";
import { t, translated } from "../messages/messages.js";
import { type Entry, wikiOf } from "./entry.js";
import { wikiLink } from "./links.js";
import { SHOWPIECES } from "./showpieces.js";

/** A board saved by another release may name a showpiece that this one lacks, and then there is nothing to say. */
export function storyOf(name: string, entries: Entry[]): GuideContent {
  const [showpiece, entry] = [SHOWPIECES[name], entries.find((entry) => entry.name === name)];
  if (!showpiece || !entry) return { body: [], footer: [] };
  return {
    body: [make("p", {}, translated(showpiece.story)), make("p", {}, translated(showpiece.watch))],
    footer: [make("small", {}, entry.by ?? ""), wikiLink(wikiOf(entry), t("lifewiki"))],
  };
}
