// Times the soup search against native bgolly on the benchmark's plane soup, and prints a table.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { median } from "./median.mjs";
import { soup } from "./workloads.mjs";

/** Enough soups that the time to start a worker hardly counts. */
const SOUPS_PER_WORKER = 10_000;

async function secondsOf(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

/** Times one build's `search` function on the benchmark's series of soups. */
export async function timeSearch(search, workers) {
  const start = performance.now();
  const finds = await search({ seed: "bench", count: workers * SOUPS_PER_WORKER, workers });
  return { finds, seconds: (performance.now() - start) / 1000 };
}

/** Prints the table of soup search speeds. It needs bgolly on PATH. Each figure is the median of `runs`. */
export async function benchSoups(runs = 3) {
  const { search } = await import("../pkg/search.js");
  const scratch = mkdtempSync(join(tmpdir(), "lifeboard-bench-"));
  const file = join(scratch, "plane.rle");
  const results = [];
  try {
    writeFileSync(file, soup(1024, "B3/S23"));
    const inGolly = () =>
      execFileSync("bgolly", ["-a", "QuickLife", "-m", "4096", "-i", "4096", file], { stdio: "pipe" });
    const speed = async (workers) => (workers * SOUPS_PER_WORKER) / (await timeSearch(search, workers)).seconds;
    while (results.length < runs)
      results.push({ golly: await secondsOf(inGolly), one: await speed(1), two: await speed(2) });
  } finally {
    rmSync(scratch, { recursive: true });
  }
  const medianOf = (figure, digits = 0) => median(results.map(figure)).toFixed(digits);
  const rows = [
    ["Soup search in C1", "Soups a second", "Measure"],
    ["---", "---", "---"],
    ["one worker", medianOf(({ one }) => one), `${medianOf(({ one, golly }) => one * golly)} in bgolly's time`],
    ["two workers", medianOf(({ two }) => two), `${medianOf(({ one, two }) => two / one, 2)}× one`],
  ];
  console.log(`\n${rows.map((cells) => `| ${cells.join(" | ")} |`).join("\n")}`);
}
