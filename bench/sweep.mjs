// Runs Golly's own patterns to two generations that are not powers of two, beside bgolly's HashLife.
// A few chosen workloads cannot show whether the choice of engine is good in general.
//
//   npm run build && node bench/sweep.mjs [--chromium]
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { golly } from "../tools/setup.mjs";
import { fail } from "../tools/shell.mjs";
import { timeInNode } from "./node.mjs";

const FILES = /^(HashLife|Life\/(Breeders|Methuselahs|Miscellaneous|Puffers|Rakes)|Life-Like).*\.(rle|mc|lif|gz)$/;
const GENERATIONS = ["50000", "393216"];
/** A run counts only if bgolly's time for it, in seconds, is within this range. */
const [SHORTEST, LONGEST] = [0.1, 1.5];

const inNode = (workload) => timeInNode(workload, 2000);

const chromium = process.argv.includes("--chromium") ? await (await import("./chromium.mjs")).open(2000) : undefined;
const results = [];
for (const name of readdirSync(golly(), { recursive: true }).filter((name) => FILES.test(name))) {
  const file = join(golly(), name);
  for (const count of GENERATIONS) {
    const start = performance.now();
    const flags = ["-a", "HashLife", "-M", "2000", "-m", count, "-i", count, file];
    const peer = spawnSync("bgolly", flags, { timeout: 1000 * LONGEST });
    const seconds = (performance.now() - start) / 1000;
    if (peer.status !== 0) break;
    if (seconds < SHORTEST) continue;
    let ours;
    try {
      ours = await (chromium?.run ?? inNode)({ file, generations: Number(count) });
    } catch (error) {
      if (/Cannot use the rule/.test(error.message)) break;
      throw error;
    }
    if (!String(peer.stdout).replaceAll(",", "").endsWith(`: ${ours.population}\n`))
      fail(`${name} differs at ${count}`);
    results.push({ run: `${name} to ${count}`, ratio: seconds / ours.seconds });
  }
}
await chromium?.close();

results.sort((a, b) => a.ratio - b.ratio);
const mean = Math.exp(results.reduce((sum, { ratio }) => sum + Math.log(ratio), 0) / results.length);
const slower = results.filter(({ ratio }) => ratio < 1);
console.log(`${results.length} first runs: ${mean.toFixed(1)}× by geometric mean, and ${slower.length} slower:`);
for (const { run, ratio } of slower) console.log(`${ratio.toFixed(1)}× ${run}`);
