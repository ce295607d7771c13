// Reads the examples out of docs/, and checks that they work.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { init, Universe } from "../../pkg/index.js";
import { root } from "../../tools/shell.mjs";

await init();
const page = (name) => readFileSync(`${root}/docs/${name}.md`, "utf8");

test("the example of Universe prints what its comments say", () => {
  const [, code] = /```js\n(.*?)```/s.exec(page("embedding"));
  const printed = execFileSync(process.execPath, ["--input-type=module", "--eval", code], { cwd: root, env: {} });
  assert.deepEqual(String(printed).trim().split("\n"), code.match(/(?<=\/\/ ).*/g));
});

test("every rule, board and apgcode in the tables opens", () => {
  const spans = (heading, row, column) =>
    page("formats")
      .split(`\n## ${heading}\n`)[1]
      .split("\n## ")[0]
      .match(row)
      .flatMap((line) => line.split("|")[column].match(/(?<=`)[^`\s,][^`\s]*[^`\s,](?=`)/g) ?? []);
  const rules = spans("Rules", /^\| (?!MAP).*/gm, 2);
  const boards = spans("Boards", /^\|.*/gm, 1).map((suffix) => `B3/S23${suffix}`);
  const codes = spans("Formats", /^\| apgcode.*/gm, 1);
  assert.deepEqual([rules.length, boards.length, codes.length], [21, 9, 2]);
  for (const rule of [...rules, ...boards]) assert.equal(new Universe(rule).population, 0n);
  for (const code of codes) assert.equal(Universe.parse(code).identify().apgcode, code.split("/")[0]);
});
