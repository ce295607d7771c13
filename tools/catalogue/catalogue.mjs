// Builds the catalogue: every pattern, with its credit, its cells and what it does when it is run.
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, join } from "node:path";
import { Worker } from "node:worker_threads";
import { filesOf } from "../engine.mjs";
import { filesIn, fingerprint } from "../files.mjs";
import { root, say } from "../shell.mjs";

const SOURCES = ["catalogue.tsv", "patterns.json", "parts.json"].map((name) => join(root, "www/app/library", name));
const [LISTED, DESCRIBED, PARTS] = SOURCES;
const LIFE = "B3/S23";
const MOST_THREADS = 8;
/** The catalogue's shelf for each behaviour that facts.mjs gives. */
const SHELVES = {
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
  return withParts([...described, ...listed.values()]);
}

/**
 * Gives each part of parts.json its signal. Where LifeWiki's pattern shows the part with its signals, the bare part takes
 * the name, and that pattern stays as its demonstration.
 */
function withParts(patterns) {
  for (const { name, cells, signal } of JSON.parse(readFileSync(PARTS, "utf8"))) {
    const namesake = patterns.find((pattern) => pattern.name === name);
    if (cells) patterns.push({ ...namesake, kind: "Parts", cells, signal });
    Object.assign(namesake, cells ? { name: `${name} (demonstration)` } : { signal });
  }
  return patterns;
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

/** Whether an entry's only name is its apgcode. */
export const isUnnamed = ({ name }) => /^x[spq]\d+_/.test(name);

/**
 * Makes one entry of those that are the same object, or have the same cells. It takes the name of one that patterns.json
 * describes, or else of a part. Otherwise words come before a code such as 34P13, then the title of its LifeWiki page,
 * and then the shortest. The others are its aliases.
 */
function merged(entries) {
  const isTitle = ({ name, wiki = "" }) =>
    decodeURIComponent(wiki).replaceAll("_", " ").toLowerCase() === name.toLowerCase();
  const priority = (entry) =>
    (entry.about
      ? 3
      : entry.does
        ? 2
        : isUnnamed(entry)
          ? -2
          : /^\d+P\d/.test(entry.name)
            ? -1
            : Number(isTitle(entry))) -
    entry.name.length / 1000;
  const groups = new Map();
  for (const entry of entries) {
    const key = `${entry.rule} ${entry.apgcode ?? entry.cells}`;
    groups.set(key, [...(groups.get(key) ?? []), entry]);
  }
  return [...groups.values()].map((group) => {
    const [first, ...others] = group.sort((a, b) => priority(b) - priority(a));
    const [by, wiki] = ["by", "wiki"].map((field) => group.find((entry) => entry[field])?.[field]);
    const aliases = others.filter((other) => !isUnnamed(other)).map(({ name }) => name);
    return { ...first, by, wiki, aliases: aliases.length > 0 ? aliases : undefined };
  });
}

/** The entries, with those of patterns.json first, and then the smallest. */
async function findEntries(engine) {
  const patterns = readPatterns();
  const facts = await findFacts(engine, patterns);
  const entries = patterns.map((pattern) => {
    const found = facts[pattern.name];
    return {
      ...found,
      ...pattern,
      kind: pattern.kind ?? SHELVES[found.behaviour],
      settlesAfter: pattern.settlesAfter ?? found.settlesAfter,
      apgcode: found.apgcode ?? undefined,
      rule: pattern.rule === LIFE ? undefined : pattern.rule,
      wiki: pattern.wiki || undefined,
      signal: undefined,
    };
  });
  const place = ({ about, population }) => (about ? -1 : population || Infinity);
  return merged(entries).sort((a, b) => place(a) - place(b));
}

/** The path of the catalogue as JSON. It is built again when the engine, the patterns or these tools change. */
export async function catalogueFile() {
  const engine = filesOf("full");
  const name = fingerprint([engine.wasm, ...SOURCES, ...filesIn(join(root, "tools/catalogue"))]);
  const file = join(root, "target/catalogue", `${name}.json`);
  if (existsSync(file)) return file;
  say("running the catalogue's patterns; under half a minute, and again only when the engine changes");
  const entries = await findEntries(engine);
  rmSync(dirname(file), { recursive: true, force: true });
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(`${file}.part`, JSON.stringify(entries));
  renameSync(`${file}.part`, file);
  return file;
}

export const readCatalogue = async () => JSON.parse(readFileSync(await catalogueFile(), "utf8"));
