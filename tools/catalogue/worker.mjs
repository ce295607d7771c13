// A thread that finds the facts about its share of the catalogue's patterns, and posts them as [name, facts] pairs.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { parentPort, workerData } from "node:worker_threads";
import { factsOf } from "./facts.mjs";

const { engine, patterns } = workerData;
const { initSync, Universe } = await import(pathToFileURL(engine.bindings));
initSync({ module: readFileSync(engine.wasm) });

parentPort.postMessage(
  patterns.map(({ name, rule, cells }) => {
    const universe = Universe.parse(Buffer.from(`#r ${rule}\n${cells}`), false);
    const facts = factsOf(universe);
    universe.free();
    return [name, facts];
  }),
);
