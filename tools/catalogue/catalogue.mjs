// Builds the two files that the page fetches for its Patterns dialog and for the names in its Explore panel.
//
//   catalogue.json   every pattern, with its credit, its cells and what it does. Those of patterns.json come first
//   names.json       the name for each apgcode
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, join } from "node:path";
import { Worker } from "node:worker_threads";
import { filesOf } from "../engine.mjs";
import { filesIn, fingerprint } from "../package.mjs";
import { root, say } from "../shell.mjs";

const [LISTED, DESCRIBED] = ["catalogue.tsv", "patterns.json"].map((name) => join(root, "www/app/library", name));
const LIFE = "B3/S23";
const MOST_THREADS = 8;

/** The catalogue's section for each kind that facts.mjs gives. */
const SECTIONS = {
  "still life": "Still lifes",
  oscillator: "Oscillators",
  spaceship: "Spaceships",
  gun: "Guns",
  methuselah: "Methuselahs",
  growing: "Growth",
  other: "Assorted",
};

/** Reads the patterns of LifeWiki's collection. */
export function readListed() {
  const [, ...rows] = readFileSync(LISTED, "utf8").trim().split(/\r?\n/);
  return rows.map((row) => {
    const [name, by, wiki, rule, cells] = row.split("\t");
    return { name, by: /^(Unknown|\?|)$/.test(by) ? undefined : by, wiki, rule, cells };
  });
}

/** Reads all the patterns. One that patterns.json describes replaces LifeWiki's pattern of the same name. */
function readPatterns() {
  const listed = new Map(readListed().map((pattern) => [pattern.name, pattern]));
  const described = JSON.parse(readFileSync(DESCRIBED, "utf8")).map(({ listedAs, year, claim, ...own }) => {
    const namesake = own.rule ? undefined : listed.get(listedAs ?? own.name);
    listed.delete(namesake?.name);
    const by = own.by ? [own.by, year].filter(Boolean).join(", ") : namesake?.by;
    const also = [own.also, listedAs].filter(Boolean).join(" ") || undefined;
    return { rule: LIFE, ...own, by, also, wiki: namesake?.wiki, settlesAfter: claim.settlesAfter };
  });
  return [...described, ...listed.values()];
}

/** Runs the patterns on a thread for each core, and returns the facts about each by name. */
async function findFacts(engine, patterns) {
  const threads = Math.min(availableParallelism(), MOST_THREADS);
  const shares = Array.from({ length: threads }, async (_, thread) => {
    const workerData = { engine, patterns: patterns.filter((_, at) => at % threads === thread) };
    const [pairs] = await once(new Worker(new URL("worker.mjs", import.meta.url), { workerData }), "message");
    return pairs;
  });
  return Object.fromEntries((await Promise.all(shares)).flat());
}

/** The facts about each pattern, by name. They are cached until the engine, the patterns or these tools change. */
async function factsFor(patterns) {
  const engine = filesOf("full");
  const name = fingerprint([engine.wasm, LISTED, DESCRIBED, ...filesIn(join(root, "tools/catalogue"))]);
  const cache = join(root, "target/catalogue", `${name}.json`);
  if (existsSync(cache)) return JSON.parse(readFileSync(cache, "utf8"));

  say("running the catalogue's patterns; under half a minute, and again only when the engine changes");
  const facts = await findFacts(engine, patterns);
  rmSync(dirname(cache), { recursive: true, force: true });
  mkdirSync(dirname(cache), { recursive: true });
  writeFileSync(`${cache}.part`, JSON.stringify(facts));
  renameSync(`${cache}.part`, cache);
  return facts;
}

export async function buildCatalogue() {
  const patterns = readPatterns();
  const facts = await factsFor(patterns);
  const entries = patterns.map((pattern) => {
    const found = facts[pattern.name];
    return {
      ...found,
      ...pattern,
      kind: pattern.kind ?? SECTIONS[found.kind],
      settlesAfter: pattern.settlesAfter ?? found.settlesAfter,
      apgcode: found.apgcode ?? undefined,
      rule: pattern.rule === LIFE ? undefined : pattern.rule,
      wiki: pattern.wiki || undefined,
    };
  });
  const place = ({ about, population }) => (about ? -1 : population || Infinity);
  return entries.sort((a, b) => place(a) - place(b));
}

/**
 * The name for each apgcode in Life. Where patterns share an apgcode, one that patterns.json describes wins, then one
 * whose name is the title of its LifeWiki page, and then the shortest name.
 */
export function namesOf(entries) {
  const isTitle = ({ name, wiki = "" }) => decodeURIComponent(wiki).replaceAll("_", " ") === name;
  const priority = (entry) => (entry.about ? 2 : Number(isTitle(entry))) - entry.name.length / 1000;
  const coded = entries.filter(({ apgcode, rule }) => apgcode && !rule).sort((a, b) => priority(a) - priority(b));
  return Object.fromEntries(coded.map(({ apgcode, name }) => [apgcode, name]));
}

export async function writeCatalogue(folder) {
  const entries = await buildCatalogue();
  writeFileSync(join(folder, "catalogue.json"), JSON.stringify(entries));
  writeFileSync(join(folder, "names.json"), JSON.stringify(namesOf(entries)));
}
