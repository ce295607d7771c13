// Times one workload, and prints the result as JSON. `timeInNode` in node.mjs starts this script.
//
// The first run starts as cold as bgolly does, and includes the time in which V8 is still optimising the wasm.
// A workload of under a second is then run twice more, and the quicker of those runs is its warm time.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [checkout, file, generations, megabytes, ruleFile] = process.argv.slice(2);
const { defineRule, init, Universe } = await import(pathToFileURL(join(checkout, "pkg/index.js")));
await init();

function run() {
  const start = performance.now();
  if (ruleFile) defineRule(readFileSync(ruleFile, "utf8"));
  const universe = Universe.parse(readFileSync(file));
  universe.memoryLimit = Number(megabytes) * 2 ** 20;
  universe.step(BigInt(generations));
  const result = { population: String(universe.population), seconds: (performance.now() - start) / 1000 };
  universe.free();
  return result;
}

const first = run();
console.log(
  JSON.stringify({ ...first, warm: first.seconds < 1 ? Math.min(run().seconds, run().seconds) : first.seconds }),
);
