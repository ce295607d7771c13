// Times this checkout's pkg/ against another checkout's, to see whether a change has cost any speed.
//
//   node bench/paired.mjs OTHER_CHECKOUT [--only TEXT] [--runs N] [--memory MB]
//
// Run `npm run build` in both first. The two builds take turns on each workload, and swap places for each run.
// `--only` keeps the rows whose names contain the text, such as `search`.
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { golly } from "../tools/setup.mjs";
import { fail, root } from "../tools/shell.mjs";
import { median } from "./median.mjs";
import { timeInNode } from "./node.mjs";
import { timeSearch } from "./soups.mjs";
import { workloads } from "./workloads.mjs";

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    only: { type: "string", default: "" },
    runs: { type: "string", default: "5" },
    memory: { type: "string", default: "2000" },
  },
});
if (positionals.length !== 1) fail("name one other checkout: node bench/paired.mjs ../other");
if (!(Number(options.runs) >= 1)) fail("--runs must be 1 or more");
const other = resolve(positionals[0]);
for (const checkout of [root, other]) {
  if (!existsSync(join(checkout, "pkg/index.js"))) fail(`${checkout} has no pkg/. Run \`npm run build\` there.`);
}

/** A benchmark's `time` takes a checkout. Its `answer` must be the same for both builds. */
const patternBenchmark = (workload) => ({
  name: workload.name,
  time(checkout) {
    const { population, ...times } = timeInNode(workload, options.memory, checkout);
    return { answer: population, ...times };
  },
});

const searchBenchmark = (name, workers) => ({
  name,
  async time(checkout) {
    const { search } = await import(pathToFileURL(join(checkout, "pkg/search.js")));
    const { finds, seconds } = await timeSearch(search, workers);
    return { answer: JSON.stringify(finds), seconds, warm: seconds };
  },
});

async function timePairs({ name, time }) {
  const pairs = [];
  while (pairs.length < Number(options.runs)) {
    const pair = {};
    for (const side of pairs.length % 2 ? ["ours", "theirs"] : ["theirs", "ours"])
      pair[side] = await time(side === "ours" ? root : other);
    if (pair.ours.answer !== pair.theirs.answer) throw new Error(`${name}: the two builds give different results`);
    pairs.push(pair);
  }
  return pairs;
}

const row = (cells) => console.log(`| ${cells.join(" | ")} |`);
const asRatio = (ratio) => `${ratio.toFixed(2)}×`;

console.log(`${cpus()[0].model}, Node ${process.version}; median of ${options.runs}`);
console.log(`A ratio over 1 means that this checkout is faster than ${other}.\n`);
const heads = ["Workload", "Other, warm", "This, warm", "Ratio, warm", "Lowest to highest", "Ratio, first run"];
row(heads);
row(heads.map(() => "---"));
const scratch = mkdtempSync(join(tmpdir(), "lifeboard-bench-"));
try {
  const benchmarks = [
    ...workloads(golly(), scratch).map(patternBenchmark),
    searchBenchmark("search, one worker", 1),
    searchBenchmark("search, two workers", 2),
  ];
  for (const benchmark of benchmarks.filter(({ name }) => name.includes(options.only))) {
    const pairs = await timePairs(benchmark);
    const warmRatios = pairs.map(({ ours, theirs }) => theirs.warm / ours.warm);
    row([
      benchmark.name,
      ...["theirs", "ours"].map((side) => `${median(pairs.map((pair) => pair[side].warm)).toFixed(3)} s`),
      asRatio(median(warmRatios)),
      `${asRatio(Math.min(...warmRatios))} to ${asRatio(Math.max(...warmRatios))}`,
      asRatio(median(pairs.map(({ ours, theirs }) => theirs.seconds / ours.seconds))),
    ]);
  }
} finally {
  rmSync(scratch, { recursive: true });
}
