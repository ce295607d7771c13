// A thread that finds the facts about its share of the catalogue's patterns, and posts them as [name, facts] pairs.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { parentPort, workerData } from "node:worker_threads";
import { factsOf } from "./facts.mjs";
import { partFacts } from "./parts.mjs";

const { engine, patterns } = workerData;
const { initSync, Universe } = await import(pathToFileURL(engine.bindings));
initSync({ module: readFileSync(engine.wasm) });

parentPort.postMessage(
  patterns.map(({ name, rule, cells, signal }) => {
    const universe = Universe.parse(Buffer.from(`x = 0, y = 0, rule = ${rule}\n${cells}`), false);
    const facts = { ...factsOf(universe), ...(signal && partFacts(Universe, universe, signal)) };
    universe.free();
    return [name, facts];
  }),
);
