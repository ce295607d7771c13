// Times the built package beside native bgolly, from file to final population, and prints a table.
//
//   npm run bench -- [--only TEXT] [--runs N] [--memory MB] [--chromium]
//
// `--only` keeps the workloads whose names contain the text. `--only search` times the soup search, and `--only own`
// runs the comparisons in own.mjs.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { golly } from "../tools/setup.mjs";
import { fail } from "../tools/shell.mjs";
import { median } from "./median.mjs";
import { timeInNode } from "./node.mjs";
import { rulesBeside, workloads } from "./workloads.mjs";

const { values: options } = parseArgs({
  options: {
    only: { type: "string", default: "" },
    runs: { type: "string", default: "3" },
    memory: { type: "string", default: "2000" },
    chromium: { type: "boolean", default: false },
  },
});

const rules = rulesBeside(golly());

function inGolly({ file, algorithm, generations }) {
  const count = String(generations);
  const memory = ["QuickLife", "Larger than Life"].includes(algorithm) ? [] : ["-M", options.memory];
  const start = performance.now();
  const printed = execFileSync("bgolly", ["-a", algorithm, "-s", rules, ...memory, "-m", count, "-i", count, file], {
    stdio: "pipe",
  });
  const seconds = (performance.now() - start) / 1000;
  return { seconds, population: /: ([\d,]+)\s*$/.exec(printed)[1].replaceAll(",", "") };
}

const inNode = (workload) => timeInNode(workload, options.memory);

const chromium = options.chromium ? await (await import("./chromium.mjs")).open(options.memory) : undefined;
const runners = [inGolly, inNode, ...(chromium ? [chromium.run] : [])];
const scratch = mkdtempSync(join(tmpdir(), "lifeboard-bench-"));
const row = (cells) => console.log(`| ${cells.join(" | ")} |`);
const formatCount = (count) => (count > 32768 && Number.isInteger(Math.log2(count)) ? `2^${Math.log2(count)}` : count);

console.log(
  `${cpus()[0].model}, Node ${process.version}${chromium ? `, Chromium ${chromium.version}` : ""}; median of ${options.runs}\n`,
);
const heads = [
  "Workload",
  "Generations",
  "bgolly",
  "Node, warm",
  "Node, first run",
  ...(chromium ? ["Chromium, first run"] : []),
];
row(heads);
row(heads.map(() => "---"));
try {
  for (const workload of workloads(golly(), scratch).filter(({ name }) => name.includes(options.only))) {
    const runs = [];
    while (runs.length < Number(options.runs)) {
      const results = [];
      for (const runner of runners) results.push(await runner(workload));
      runs.push(results);
    }
    const populations = new Set(runs.flat().map(({ population }) => population));
    if (populations.size > 1) fail(`${workload.name}: the populations differ: ${[...populations].join(", ")}`);
    const times = runs.map(([peer, ...ours]) => [peer.seconds, ours[0].warm, ...ours.map(({ seconds }) => seconds)]);
    const ratios = heads.slice(3).map((_, at) => `${median(times.map((run) => run[0] / run[at + 1])).toFixed(1)}×`);
    row([
      workload.name,
      formatCount(workload.generations),
      `${median(times.map(([peer]) => peer)).toFixed(2)} s`,
      ...ratios,
    ]);
  }
  if ("search".includes(options.only)) await (await import("./soups.mjs")).benchSoups(Number(options.runs));
  if ("own".includes(options.only)) await (await import("./own.mjs")).benchOwnRatios(row);
} finally {
  rmSync(scratch, { recursive: true });
  await chromium?.close();
}
