// Times a workload in a new Node process.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { root } from "../tools/shell.mjs";

/** Runs the package built in `checkout`. Returns the `population`, and the times of a first run (`seconds`) and a `warm` one. */
export function timeInNode({ file, generations, ruleFile = "" }, megabytes, checkout = root) {
  const args = [join(root, "bench/once.mjs"), checkout, file, generations, megabytes, ruleFile];
  return JSON.parse(execFileSync(process.execPath, args, { stdio: "pipe" }));
}
