// The lifeboard command, run as a process.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { after, test } from "node:test";
import { root } from "../../tools/shell.mjs";

const COMMAND = join(root, "pkg/command.js");
const FIXTURE = readFileSync(join(root, "tests/fixtures/haul-v1.json"), "utf8");
const cwd = mkdtempSync(join(tmpdir(), "lifeboard-command-"));
after(() => rmSync(cwd, { recursive: true }));

const lifeboard = (line, input) =>
  spawnSync(process.execPath, [COMMAND, ...line.split(" ").filter(Boolean)], { cwd, input, encoding: "utf8" });

function output(line, input) {
  const { status, stdout, stderr } = lifeboard(line, input);
  assert.deepEqual([status, stderr], [0, ""]);
  return stdout;
}

function assertFails(line, input, expectedStatus, reason) {
  const { status, stdout, stderr } = lifeboard(line, input);
  assert.deepEqual([status, stdout], [expectedStatus, ""], line);
  assert.match(stderr, reason);
}

const searchTo = (file, options) => writeFileSync(join(cwd, file), output(`search --workers 0 ${options}`));

test("run steps and converts, from a file or standard input", () => {
  writeFileSync(join(cwd, "blinker.rle"), "3o!");
  assert.match(output("run blinker.rle --generations 1"), /\no\$o\$o!\n$/);
  assert.match(output("run - --generations 0 --format cells", "bo$2bo$3o!"), /\.O\.?\n\.\.O\nOOO\n$/);
});

test("the R-pentomino settles at generation 1103, with eight blocks", () => {
  assert.equal(JSON.parse(output("identify -", "b2o$2o$bo!")).settlesAfter, 1103);
  assert.match(output("census -", output("run - --generations 1103", "b2o$2o$bo!")), /^8\txs4_33\tblock\n6\txq4_153/);
});

test("help names every command", () => {
  assert.match(output("--help"), /run FILE.*identify FILE.*census FILE.*search --seed.*merge HAUL/s);
});

test("bad usage ends with 2, and bad input with 1", () => {
  assertFails("", "", 2, /Name a command/);
  assertFails("fly", "", 2, /no command "fly"/);
  assertFails("run -", "3o!", 2, /--generations is needed/);
  assertFails("search --seed a --count ten", "", 2, /--count must be a whole number/);
  assertFails("census - --fast", "3o!", 2, /--fast/);
  assertFails("census lost.rle", "", 1, /lost\.rle: no such file/);
  assertFails("identify -", "no pattern", 1, /standard input: /);
  assertFails("run - --generations 1 --format gif", "3o!", 2, /gif/);
  assertFails("search --seed a --count 1 --symmetry C3", "", 2, /no symmetry/);
});

test("a search writes the haul of version 1, which merge reads", () => {
  assert.equal(output("search --seed demo --count 20 --workers 2"), FIXTURE);
  assert.equal(output("merge -", FIXTURE), FIXTURE);
});

test("hauls add up to a single run's, and no soup is counted twice", () => {
  searchTo("a", "--seed demo --count 12");
  searchTo("b", "--seed demo --first 12 --count 8 --rule 23/3");
  searchTo("within", "--seed demo --first 10 --count 4");
  assert.equal(output("merge b a"), FIXTURE);
  const { stdout, stderr } = lifeboard("merge within a b a");
  assert.equal(stdout, FIXTURE);
  assert.match(stderr, /a is skipped.*within is skipped/s);
  assertFails("merge a within", "", 1, /within shares 2 of its 4 soups/);
});

test("hauls of other seeds add up, and those of other rules or symmetries do not", () => {
  searchTo("seed", "--seed other --count 3");
  searchTo("rule", "--seed other --count 3 --rule B36/S23");
  searchTo("symmetry", "--seed other --count 3 --symmetry C2_1");
  assert.equal(JSON.parse(output("merge - seed", FIXTURE)).soups, 23);
  assertFails("merge - rule", FIXTURE, 1, /rule has the rule B36\/S23/);
  assertFails("merge - symmetry", FIXTURE, 1, /symmetry has the symmetry C2_1/);
});

test("a haul that is cut short, damaged or newer is refused", () => {
  assertFails("merge -", FIXTURE.slice(0, 300), 1, /cut short/);
  assertFails("merge -", FIXTURE.replace('"soups":20', '"soups":21'), 1, /damaged/);
  assertFails("merge -", FIXTURE.replace("xs4_33", "<b>"), 1, /damaged/);
  assertFails("merge -", FIXTURE.replace('"version":1', '"version":2'), 1, /newer Lifeboard/);
});

test("Ctrl+C writes what has been done", { skip: process.platform === "win32" }, async () => {
  // The command prints progress only to a terminal. The test poses as one, to learn when some soups are done.
  const asTerminal = "data:text/javascript,process.stderr.isTTY=true";
  const words = "search --seed demo --count 1000000000 --workers 1".split(" ");
  const child = spawn(process.execPath, ["--import", asTerminal, COMMAND, ...words]);
  const [written, closed] = [text(child.stdout), once(child, "close")];
  assert.match(String(await once(child.stderr, "data")), /of 1,000,000,000 soups, [\d,]+ a second/);
  child.stderr.resume();
  child.kill("SIGINT");
  assert.equal((await closed)[0], 130);
  assert.equal(await written, output(`search --seed demo --count ${JSON.parse(await written).soups}`));
});

test("series writes every generation, under the file's rule or another", () => {
  const lines = output("series - --generations 2500", "b2o$2o$bo!").split("\n");
  assert.deepEqual(
    [lines.length, lines[0], lines[822], lines[2501]],
    [2503, "generation,population", "821,319", "2500,116"],
  );
  const underSeeds = output("series - --generations 1 --changes --rule Seeds", "x = 2, y = 1, rule = B3/S23\n2o!");
  assert.equal(underSeeds, "generation,population,births,deaths\n0,2,0,0\n1,4,4,2\n");
});

test("a rule file serves a pattern and an experiment", () => {
  writeFileSync(
    join(cwd, "Creep.rule"),
    "@RULE Creep\n@TABLE\nn_states:2\nneighborhood:oneDimensional\nsymmetries:none\n0,1,0,1",
  );
  assert.match(output("series - --generations 9 --rule-file Creep.rule", "o!"), /\n9,10\n$/);
  assert.match(
    output("experiment --rule-file Creep.rule --size 8 --density 1 --trials 1 --generations 5 --seed s"),
    /\nCreep,8,1,1,.*,64,1,0,1\n$/,
  );
});

test("an experiment gives its recorded figures, on any number of workers", () => {
  const recorded = readFileSync(join(root, "tests/fixtures/experiment.csv"), "utf8");
  const line = "experiment --rule HighLife --size 20 --density 0.1,0.375 --trials 4 --generations 300 --seed =A1,é";
  for (const workers of [0, 3]) assert.equal(output(`${line} --workers ${workers}`), recorded);
});

test("a faulty experiment is refused at once", () => {
  const line = "experiment --trials 2 --generations 10 --seed s";
  assertFails(`${line} --density 35`, "", 2, /from 0 to 1/);
  assertFails(`${line} --density 0.5 --size 100000`, "", 2, /from 1 to 4096/);
  assertFails(`${line} --density 0.5 --rule B9/S`, "", 1, /Cannot use the rule/);
});
