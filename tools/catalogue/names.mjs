// Adds the catalogue's names to the engine's list of names by apgcode. Run it after a build, and then build again.
// A name that is in the list stays, since programs have seen it.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../shell.mjs";
import { isUnnamed, readCatalogue } from "./catalogue.mjs";

const LIST = join(root, "crates/analysis/src/identify/names.tsv");
/** Words that keep their capital at the start of a name, besides the names of discoverers. */
const PROPER =
  "A American Aries Bandersnatch Beethoven Canada Chopin Cthulhu Egyptian Eureka French Hertz Jolson Kermit Laputa " +
  "Mickey Montana Orion Schick Sir Snark";

/** LifeWiki's titles all start with a capital. In a sentence, only a proper noun or a code such as B29 keeps it. */
function inSentence(name, properNouns) {
  const [first] = name.split(/[\s-]/);
  const isPlain = /^\p{Lu}\p{Ll}+$|^P\d+$|^C\/\d/u.test(first) && !properNouns.has(first);
  return isPlain ? name[0].toLowerCase() + name.slice(1) : name;
}

/** See common_names.rs. */
const keyOf = (apgcode) =>
  apgcode.length <= 32 ? apgcode : createHash("sha256").update(apgcode).digest("hex").slice(0, 12);

const entries = await readCatalogue();
const properNouns = new Set([PROPER, ...entries.map(({ by = "" }) => by)].flatMap((text) => text.split(/[\s,]+/)));
const rows = readFileSync(LIST, "utf8").trim().split("\n");
const known = new Set(rows.map((row) => row.split("\t")[0]));
for (const entry of entries) {
  if (!entry.apgcode || entry.rule || isUnnamed(entry) || known.has(keyOf(entry.apgcode))) continue;
  rows.push(`${keyOf(entry.apgcode)}\t${inSentence(entry.name, properNouns)}`);
}
writeFileSync(LIST, `${rows.join("\n")}\n`);
