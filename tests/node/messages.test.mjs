// The page, its English catalogue and the translations agree on which messages there are.
import { FluentResource } from "@fluent/bundle";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { filesIn } from "../../tools/files.mjs";
import { dataTexts, htmlTexts } from "../support/english.mjs";
import { root } from "../../tools/shell.mjs";

const read = (file) => readFileSync(file, "utf8");
const captures = (text, pattern) => [...text.matchAll(pattern)].map(([, capture]) => capture);

const app = join(root, "www/app");
const [catalogue, types] = [read(join(app, "messages/en.ftl")), read(join(app, "editor/types.ts"))];
const scripts = filesIn(app)
  .filter((file) => file.endsWith(".ts"))
  .map(read)
  .join("\n");
const ids = new FluentResource(catalogue).body.map(({ id }) => id);
/** The ids that other messages refer to. */
const referred = captures(catalogue, /\{ ([a-z][\w-]*) \}/g);

/** The definition of one of the editor's types, without its comments. */
function definition(type) {
  const bare = types.replace(/\/\*\*.*?\*\//gs, "");
  return new RegExp(`export type ${type} ?=(.*?)(?=export |$)`, "s").exec(bare)[1];
}

const kindsOf = (type) => captures(definition(type), /kind"?: ?"([\w-]+)"/g);

/** The ids that are put together from the kind of a fact. */
const idsOfFacts = [
  ...kindsOf("Notice")
    .filter((kind) => kind !== "load")
    .map((kind) => `notice-${kind}`),
  ...captures(definition("LoadWarning"), /"([\w-]+)"/g).map((warning) => `load-${warning}`),
  ...kindsOf("Behaviour").map((kind) => `behaviour-${kind}`),
  ...kindsOf("Outlook").map((kind) => `outlook-${kind}`),
];

test("every message in the catalogue can be parsed, and has an id of its own", () => {
  assert.deepEqual(ids, captures(catalogue, /^([\w-]+) *=/gm));
  assert.deepEqual(
    ids.filter((id, at) => ids.indexOf(id) !== at),
    [],
  );
});

test("every message that is asked for is in the catalogue", () => {
  const asked = [...captures(scripts, /\bt\(\s*"([^"]+)"/g), ...referred, ...idsOfFacts];
  assert.deepEqual(
    asked.filter((id) => !ids.includes(id)),
    [],
  );
});

test("every message in the catalogue is used", () => {
  const named = new Set([...captures(scripts, /"([a-z][\w-]*)"/g), ...referred, ...idsOfFacts]);
  // Other ids are put together too, as in t(`tour-${step}`). Only their beginnings or endings can be checked.
  const beginnings = captures(scripts, /`([a-z][\w-]*-)\$\{/g).filter(
    (beginning) => !idsOfFacts.some((id) => id.startsWith(beginning)),
  );
  const endings = captures(scripts, /\bt\(`\$\{[^`]*\}(-[\w-]+)`/g);
  const isPutTogether = (id) =>
    beginnings.some((part) => id.startsWith(part)) || endings.some((part) => id.endsWith(part));
  assert.deepEqual(
    ids.filter((id) => !named.has(id) && !isPutTogether(id) && !/^(html|data|engine)-/.test(id)),
    [],
  );
});

/** The English of the messages whose ids have a prefix. */
const englishOf = (prefix) => captures(catalogue, new RegExp(`^${prefix}-[\\w-]+ = (.*)$`, "gm"));
const missingFrom = (all, wanted) => wanted.filter((one) => !all.includes(one));

test("the catalogue has the English of the HTML and of the lists, and no more", async () => {
  const [texts, listed] = [
    [...htmlTexts(), ...(await dataTexts())],
    [...englishOf("html"), ...englishOf("data")],
  ];
  assert.deepEqual(
    { missing: missingFrom(listed, texts), unused: missingFrom(texts, listed) },
    { missing: [], unused: [] },
  );
});

test("each of the engine's messages in the catalogue is one that it gives", () => {
  const files = ["crates", "www/package"]
    .flatMap((folder) => filesIn(join(root, folder)))
    .filter((file) => /\.(rs|ts|rule)$/.test(file));
  const source = files
    .map(read)
    .join("")
    .replaceAll('\\"', '"')
    .replace(/\\\n\s*/g, "");
  assert.deepEqual(
    missingFrom(
      source,
      englishOf("engine").flatMap((text) => text.split(/\{ \$\w+ \}/)),
    ),
    [],
  );
});

/** The variables and messages that each message refers to, by id. */
function referencesOf(text) {
  const namesIn = (message) => [...JSON.stringify(message).matchAll(/"type":"(?:var|mesg)","name":"([\w-]+)"/g)];
  return new Map(
    new FluentResource(text).body.map((message) => [message.id, namesIn(message).map(([, name]) => name)]),
  );
}

/** A translation may leave out these, which only English grammar needs. */
const OPTIONAL = ["ending", "stem", "nouns", "pointer"];

for (const file of filesIn(join(app, "messages")).filter((file) => /(?<!\ben)\.ftl$/.test(file))) {
  test(`${file.slice(app.length + 1)} has every message and no other, each with the same variables`, () => {
    const [ours, theirs] = [catalogue, read(file)].map(referencesOf);
    const variablesOf = (all, id) =>
      all.get(id).flatMap((name) => (all.has(name) && name.includes("-") ? variablesOf(all, name) : [name]));
    const differs = (id) => {
      const [wanted, given] = [ours, theirs].map((all) => variablesOf(all, id));
      return missingFrom(wanted, given).length + missingFrom([...given, ...OPTIONAL], wanted).length > 0;
    };
    const own = [...theirs.keys()];
    assert.deepEqual(captures(read(file), /^([\w-]+) *=/gm), own, "a message cannot be parsed, or comes twice");
    assert.deepEqual(
      {
        missing: missingFrom(own, ids),
        unused: missingFrom(ids, own),
        mismatched: own.filter((id) => ours.has(id) && differs(id)),
      },
      { missing: [], unused: [], mismatched: [] },
    );
  });
}
