// Everything that is kept here as one file:
//
//   { "format": "lifeboard-boards", "version": 2, "boards": [...], "hunts": [...], "ruleFiles": [...],
//     "experiments": [...] }
//
// Each item is a record, with the record's own version. A board has its summary and its parts in one object.
import { t } from "../messages/messages.js";
import { asExperiment, readExperiments, toExperimentRecord, writeExperiment } from "./experiments.js";
import { asHunt, type Hunt, newHuntKey, readHunts, toHuntRecord, writeHunt } from "./hunts.js";
import { readAll, readMany, skipNumbers, takeNumbers } from "./records.js";
import { asRuleFile, readRuleFiles, toRuleRecord, writeRuleFile } from "./rule-files.js";
import { asWhole, shelfOf, type Summary, VERSION as RECORD_VERSION, type Whole } from "./shapes.js";
import type { Store } from "./store.js";

const [FORMAT, VERSION] = ["lifeboard-boards", 2];
const LISTS = ["boards", "hunts", "ruleFiles", "experiments"] as const;
/** A browser cannot hold a much longer string. */
const MOST_BYTES = 500_000_000;
const MOST_BOARDS = 100_000;
const READ_AT_ONCE = 100;

type Bytes = Uint8Array<ArrayBuffer>;
type List = (typeof LISTS)[number];

/** How many of each kind were added, and how many boards were here already. */
export type Additions = Record<List | "knownBoards", number>;

/** Rule files come first, so that they are in the first file if there are several. */
async function* records(): AsyncGenerator<[List, object]> {
  for (const file of await readRuleFiles()) yield ["ruleFiles", toRuleRecord(file)];
  for (const hunt of (await readHunts()).hunts) yield ["hunts", toHuntRecord(hunt)];
  for (const experiment of await readExperiments()) yield ["experiments", toExperimentRecord(experiment)];
  const keys = (await readAll()).flatMap(([key, summary]) => (summary && shelfOf(summary) !== "unlisted" ? [key] : []));
  for (let first = 0; first < keys.length; first += READ_AT_ONCE) {
    for (const whole of await readMany(keys.slice(first, first + READ_AT_ONCE)))
      if (whole) yield ["boards", { version: RECORD_VERSION, ...whole.summary, ...whole.parts }];
  }
}

function toFile(items: [List, Bytes][]): Blob {
  const lists = LISTS.flatMap((name) => {
    const texts = items.filter(([list]) => list === name).map(([, text]) => text);
    return [`, "${name}": [\n`, ...texts.flatMap((text, at) => (at ? [",\n", text] : [text])), "\n]"];
  });
  return new Blob([`{"format": "${FORMAT}", "version": ${VERSION}`, ...lists, "}\n"], { type: "application/json" });
}

/** Gives one file, unless that would be too large to open again. */
export async function writeArchives(): Promise<Blob[]> {
  const files: [List, Bytes][][] = [[]];
  let size = 0;
  for await (const [list, record] of records()) {
    const text = new TextEncoder().encode(JSON.stringify(record));
    if (size > 0 && size + text.length > 0.99 * MOST_BYTES) {
      files.push([]);
      size = 0;
    }
    size += text.length;
    files[files.length - 1].push([list, text]);
  }
  return files.map(toFile);
}

function readList<T>(list: unknown, readItem: (value: unknown) => T | undefined): T[] {
  const items = Array.isArray(list) ? list.map((value) => readItem(value)) : [undefined];
  if (items.includes(undefined)) throw new Error(t("archive-damaged"));
  return items as T[];
}

async function addBoards(boards: Whole[], store: Store): Promise<number> {
  const stored = (await readAll()).flatMap(([, summary]) => summary ?? []);
  // An earlier Lifeboard could save a drawing as blank without changing its stamp.
  const identity = ({ stamp, isBlank }: Summary): string => `${stamp} ${isBlank}`;
  const known = new Set(stored.map(identity));
  const fresh = boards.filter(({ summary }) => !known.has(identity(summary))).reverse();

  // A board keeps its number unless one here has it. It then gets a number that no board has, here or in the file.
  const taken = new Set(stored.map(({ number }) => number));
  await skipNumbers(fresh.reduce((highest, { summary }) => Math.max(highest, summary.number), 0));
  const clashing = fresh.filter(({ summary: { number } }) => number && taken.size === taken.add(number).size);
  const last = await takeNumbers(clashing.length);
  clashing.forEach(({ summary }, at) => (summary.number = last - clashing.length + 1 + at));
  await store.addAll(fresh);
  return fresh.length;
}

async function addHunts(hunts: Hunt[]): Promise<number> {
  const known = new Set((await readHunts()).hunts.map(({ haul }) => String(haul)));
  const fresh = hunts.filter(({ haul }) => !known.has(String(haul)));
  for (const hunt of fresh) await writeHunt(hunt);
  return fresh.length;
}

/** Adds what is not here already, and replaces nothing. Nothing is added unless all of the file can be read. */
export async function readArchive(file: Blob, store: Store): Promise<Additions> {
  if (file.size > MOST_BYTES) throw new Error(t("archive-too-large", { megabytes: MOST_BYTES / 1e6 }));
  const contents = await new Response(file).json().catch(() => ({}));
  if (contents.version > VERSION) throw new Error(t("archive-newer"));
  if (![1, VERSION].includes(contents.version)) throw new Error(t("archive-damaged"));
  if (contents.boards?.length > MOST_BOARDS) throw new Error(t("archive-too-many", { most: MOST_BOARDS }));
  const boards = readList(contents.boards, asWhole);
  // Version 1 had only boards.
  const hunts = readList(contents.hunts ?? [], (value) => asHunt(newHuntKey(), value));
  const files = readList(contents.ruleFiles ?? [], asRuleFile);

  const listedExperiments = readList(contents.experiments ?? [], asExperiment);

  let [ruleFiles, experiments] = [0, 0];
  for (const experiment of listedExperiments) if (await writeExperiment(experiment)) experiments++;
  for (const ruleFile of files) if (await writeRuleFile(ruleFile, { replaces: false })) ruleFiles++;
  const added = await addBoards(boards, store);
  return { boards: added, knownBoards: boards.length - added, hunts: await addHunts(hunts), ruleFiles, experiments };
}
