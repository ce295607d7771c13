// Holds the built package against bgolly on every file in Golly's own collection.
//
// For each file whose rule Lifeboard runs, both run it and must end with the same cells in the same
// place. Then bgolly reads what Lifeboard writes, in each format that can hold the pattern.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { init, Universe } from "../pkg/index.js";
import { golly } from "../tools/setup.mjs";

const GENERATIONS = 333n;
/** Only Macrocell is tried for a larger pattern, since bgolly takes long over the others. */
const MOST_LISTED = 200_000n;

await init();
const [folder, scratch] = [golly(), mkdtempSync(join(tmpdir(), "lifeboard-compare-"))];
const counts = new Map();
const count = (outcome) => counts.set(outcome, (counts.get(outcome) ?? 0) + 1);

/** Only QuickLife runs every B0 rule, and it writes only RLE, which bgolly gives no position. */
function inGolly(file, rule, generation) {
  const algorithm = /^B0/.test(rule) ? "QuickLife" : /^B|^MAP[^:]{86}(:|$)/.test(rule) ? "HashLife" : "Generations";
  const out = join(scratch, algorithm === "QuickLife" ? "out.rle" : "out.mc");
  rmSync(out, { force: true });
  const { status } = spawnSync("bgolly", ["-q", "-q", "-a", algorithm, "-m", generation, "-o", out, file].map(String));
  return status === 0 ? { universe: Universe.parse(readFileSync(out)), isPlaced: algorithm !== "QuickLife" } : {};
}

function essence(universe, { placed, dated }) {
  const format = universe.population > MOST_LISTED && universe.rule.startsWith("B") && placed ? "macrocell" : "rle";
  const cells = universe.serialize(format).replace(/^#.*\n/gm, "");
  return [
    universe.rule,
    universe.population,
    dated && universe.generation,
    placed && JSON.stringify(universe.bounds()),
    cells,
  ].join();
}

function agree(what, ours, file, { placed = true, dated = true } = {}) {
  const { universe, isPlaced } = inGolly(file, ours.rule, dated ? ours.generation : 0);
  const holds = { placed: placed && isPlaced, dated: dated && isPlaced };
  const same = universe !== undefined && essence(universe, holds) === essence(ours, holds);
  universe?.free();
  count(`${what}: ${same ? "same" : "DIFFERENT"}`);
  return same;
}

for (const name of readdirSync(folder, { recursive: true }).filter((name) => /\.(rle|lif|mcl?)(\.gz)?$/.test(name))) {
  let ours;
  try {
    ours = Universe.parse(readFileSync(join(folder, name)));
  } catch ({ message }) {
    const isRule = /Cannot use the rule|rules are not supported|state 6/.test(message);
    count(isRule ? "refused for its rule" : "REFUSED");
    if (!isRule) console.log(`${name}: ${message}`);
    continue;
  }
  ours.step(GENERATIONS);
  // bgolly runs a History pattern only from a rule table, with other states.
  if (/History/.test(readFileSync(join(folder, name), "latin1").match(/^(x|#R).*/m)))
    count("History, opened but not compared");
  else if (!agree(`after ${GENERATIONS} generations`, ours, join(folder, name)))
    console.log(`${name} runs differently`);

  for (const format of ours.population > MOST_LISTED ? ["macrocell"] : ["rle", "cells", "life106", "macrocell"]) {
    if (format === "macrocell" && ours.rule.startsWith("B0")) continue;
    try {
      writeFileSync(join(scratch, "in"), ours.serialize(format));
    } catch {
      continue;
    }
    const holds = { placed: format !== "cells", dated: format === "rle" || format === "macrocell" };
    if (!agree(`bgolly reads our ${format}`, ours, join(scratch, "in"), holds))
      console.log(`${name} is read differently as ${format}`);
  }
  ours.free();
}
rmSync(scratch, { recursive: true });
console.table(Object.fromEntries([...counts].sort()));
process.exitCode = [...counts.keys()].some((outcome) => /DIFFERENT|REFUSED/.test(outcome)) ? 1 : 0;
