// One timed run in a process of its own, so that it starts as cold as bgolly does.
import { readFileSync } from "node:fs";
import { init, Universe } from "../pkg/index.js";

const [file, generations, megabytes] = process.argv.slice(2);
await init();
const start = performance.now();
const universe = Universe.parse(readFileSync(file));
universe.memoryLimit = Number(megabytes) * 2 ** 20;
universe.step(BigInt(generations));
const population = String(universe.population);
console.log(JSON.stringify({ seconds: (performance.now() - start) / 1000, population }));
