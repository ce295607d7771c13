// The readers of links, records and hauls, on damaged and arbitrary input. FUZZ_MINUTES=10 makes each a long,
// unseeded run. The data that they pass to the engine is fuzzed by fuzz/fuzz_targets/stored.rs.
import { build } from "esbuild";
import fc from "fast-check";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { init, Universe } from "../../pkg/index.js";
import { root } from "../../tools/shell.mjs";

const contents = `export * from "./link.js"; export * from "./shapes.js";
  export { asHunt, toHuntRecord } from "./hunts.js"; export { asRuleFile } from "./rule-files.js";
  export * from "../../package/internal/search/haul.js";`;
const stdin = { contents, resolveDir: `${root}/www/app/storage` };
const { outputFiles } = await build({ stdin, bundle: true, format: "esm", loader: { ".ftl": "text" }, write: false });
const { asHunt, asRuleFile, asSummary, asWhole, Haul, linkTo, readLink, toHuntRecord } = await import(
  `data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`
);
await init();
globalThis.location = { href: "https://example.com/" };

const fixture = (name) => readFileSync(`${root}/tests/fixtures/${name}`, "utf8").trim();
const RECORDS = [
  JSON.parse(fixture("records-v1.json"))["board:sample"],
  ...JSON.parse(fixture("boards-v1.json")).boards,
  ...JSON.parse(fixture("boards-v2.json")).boards,
];

async function checkProperty(t, arbitrary, check) {
  const minutes = Number(process.env.FUZZ_MINUTES ?? 0);
  const long = { numRuns: Number.MAX_SAFE_INTEGER, interruptAfterTimeLimit: minutes * 60_000 };
  let runs = 0;
  const property = fc.asyncProperty(arbitrary, async (value) => (runs++, void (await check(value))));
  await fc.assert(property, minutes ? long : { seed: 1, numRuns: 500 });
  t.diagnostic(`${runs} runs`);
}

function rleOf(pattern) {
  const universe = Universe.parse(pattern);
  const rle = universe.serialize();
  universe.free();
  return rle;
}

const insertions = fc.oneof(
  fc.string({ unit: "binary" }),
  fc.constantFrom("", "", "A", "&", "&p=", "&v=2", "=", "%", "%0A"),
);

/** Generates copies of `text` with up to three of `insertions` put in, each replacing a few characters. */
const damagedText = (text, insertions) =>
  fc
    .array(fc.tuple(fc.nat(text.length), fc.nat(3), insertions), { maxLength: 3 })
    .map((edits) =>
      edits.reduce((text, [at, cut, insertion]) => text.slice(0, at) + insertion + text.slice(at + cut), text),
    );

for (const version of [1, 2])
  test(`a damaged version ${version} link opens the pattern that was shared, or says that it cannot`, async (t) => {
    const link = fixture(`link-v${version}.txt`);
    const shared = rleOf((await readLink(link)).pattern);
    await checkProperty(t, damagedText(link, insertions), async (damaged) => {
      let opened;
      try {
        opened = rleOf((await readLink(damaged)).pattern);
      } catch (error) {
        return assert.match(error.message, /link is damaged|newer Lifeboard|gzip file is damaged/);
      }
      assert.equal(opened, shared);
    });
  });

test("any view, speed, look and past come back from a link as they went in", (t) => {
  const [text, isOn] = [fc.string({ unit: "binary" }), fc.boolean()];
  const settings = fc.record({
    view: text,
    speed: fc.string(),
    subject: fc.tuple(fc.integer(), fc.integer(), fc.nat(), fc.nat()),
    isRunning: isOn,
    look: fc.record({ theme: text, lenses: fc.record({ why: isOn, ages: isOn, follow: isOn, names: isOn }) }),
  });
  const pasts = fc.option(fc.record({ start: text, edits: fc.array(text) }));
  return checkProperty(t, fc.tuple(settings, pasts), async ([setting, past]) => {
    const { address } = await linkTo({ pattern: "3o!", past, ...setting });
    const { pattern, ...read } = await readLink(new URL(address).hash);
    assert.deepEqual([read, rleOf(pattern)], [structuredClone({ ...setting, ...past }), rleOf("3o!")]);
  });
});

test("whatever is in storage is either passed over or a whole record", (t) => {
  const anything = fc.anything({ withBigInt: true, withDate: true, withTypedArray: true, withBoxedValues: true });
  const damaged = fc.dictionary(fc.constantFrom(...RECORDS.flatMap(Object.keys)), anything, { maxKeys: 2 });
  for (const record of RECORDS) assert.equal(asWhole(record).parts.pattern, record.pattern);
  return checkProperty(
    t,
    fc.oneof(
      anything,
      fc.tuple(fc.constantFrom(...RECORDS), damaged).map(([record, fields]) => ({ ...record, ...fields })),
    ),
    (value) => {
      const record = asWhole(value);
      if (!record) return;
      const types = ({ summary, parts }) => [...Object.values(summary), parts.pattern].map((field) => typeof field);
      assert.deepEqual(types(record), types(asWhole(RECORDS[1])));
      assert.ok(new Intl.DateTimeFormat().format(record.summary.savedAt));
    },
  );
});

test("a version 2 board ends at its own generation, and a version 3 board keeps its furthest and its guide", () => {
  const [old, records] = ["records-v2.json", "records-v3.json"].map((name) => JSON.parse(fixture(name)));
  const timeline = ({ generation, furthest, guide, chosenRule }) => [generation, furthest, guide, chosenRule];
  assert.deepEqual(timeline(asSummary(old["board:sample"])), ["1", "1", null, undefined]);
  assert.deepEqual(timeline(asSummary(records["board:sample"])), ["1", "12", null, undefined]);
  const tour = records["board:tour"];
  assert.deepEqual(asSummary(tour).guide, tour.guide);
  assert.equal(asSummary({ ...tour, guide: { kind: "tour", step: -1 } }).guide, null);
  assert.equal(asSummary({ ...tour, version: 4 }), undefined);
});

test("a hunt of either version is read whole, and a newer or damaged one is passed over", () => {
  const [old, record] = ["hunt-v1.json", "hunt-v2.json"].map((name) => Object.values(JSON.parse(fixture(name)))[0]);
  assert.deepEqual(toHuntRecord(asHunt("hunt", old)), { ...record, savedAt: 0 });
  assert.deepEqual(toHuntRecord(asHunt("hunt:sample", record)), record);
  for (const strange of [{ ...record, version: 3 }, { ...record, haul: record.haul.slice(0, 400) }, null])
    assert.equal(asHunt("hunt:sample", strange), undefined);
});

test("a rule file's record is read whole, and a newer or damaged one is passed over", () => {
  const { version, ...file } = JSON.parse(fixture("rule-file-v1.json"))["rule:Spread"];
  assert.deepEqual(asRuleFile({ version, ...file }), file);
  for (const strange of [{ version: 2, ...file }, { version, name: "Spread" }, null])
    assert.equal(asRuleFile(strange), undefined);
});

test("a damaged haul says so, or is written again as one that reads the same", (t) => {
  const insertions = fc.constantFrom("", "0", "7", "-", "e99", ".5", "x", '"', ",", "null", "[]", "{}");
  return checkProperty(t, damagedText(fixture("haul-v1.json"), insertions), (text) => {
    let written;
    try {
      written = String(Haul.parse(text));
    } catch (error) {
      return assert.match(error.message, /^This (is not a haul|haul is damaged|haul was made by a newer)/);
    }
    assert.equal(String(Haul.parse(written)), written);
  });
});
