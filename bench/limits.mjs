// Tries each stated limit of the engine. Every case has a process of its own, which may take a minute
// and 512 MB of wasm memory, so that its time and peak memory are its alone.
import { zipSync } from "fflate";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { init, Universe } from "../pkg/index.js";
import { golly } from "../tools/setup.mjs";
import { soup } from "./workloads.mjs";

const MB = 2 ** 20;
const opening = (source) => () => Universe.parse(source).population;
const macrocellLevels = (levels) =>
  Array.from({ length: levels }, (_, at) => `${at + 4} ${`${at + 1} `.repeat(4)}\n`).join("");

function calling(source, method, ...args) {
  const universe = Universe.parse(source);
  return () => universe[method](...args);
}

/** The RLE of `count` cells, each in a 32x32 block of its own. */
const scattered = (rule, count) => `x = 0, y = 0, rule = ${rule}\n${"A31.".repeat(count)}!`;

function stepping(source, generations, megabytes = 1024) {
  const universe = Universe.parse(source);
  universe.memoryLimit = megabytes * MB;
  return () => (universe.step(generations), universe.population);
}

const ruleFile = (name) => `@RULE ${name}\n@TABLE\nn_states:2\nneighborhood:vonNeumann\nsymmetries:none\n0,1,0,0,0,1\n`;

/** A zip of `count` rule files, and a pattern that uses the last of them. */
function zipOfRules(count) {
  const rules = Array.from({ length: count }, (_, at) => [`Rule${at}.rule`, Buffer.from(ruleFile(`Rule${at}`))]);
  return zipSync({ ...Object.fromEntries(rules), "a.rle": Buffer.from(`x = 1, y = 1, rule = Rule${count - 1}\no!`) });
}

/** Each case prepares its input, and returns the function to time. */
const CASES = {
  "a run of two billion cells": () => opening("2000000000o!"),
  "two billion cells in runs of a million": () => opening(`x = 0, y = 0\n${"1000000o$".repeat(2000)}!`),
  "three million cells, each in a block of its own": () => opening(`x = 0, y = 0\n${"o31b".repeat(3e6)}!`),
  "300,000 such cells of 256 states": () => opening(scattered("23/3/256", 3e5)),
  "100,000 such blocks that each touch eight empty ones, on a torus": () =>
    opening(
      `#CXRLE Pos=-4800000,1\nx = 0, y = 0, rule = 23/3/256:T20000000,1000\n${`${"A30.A64.".repeat(1e5)}31$`.repeat(2)}!`,
    ),
  "gzip that unpacks to 4 GB": () => opening(Buffer.concat(Array(4096).fill(gzipSync(Buffer.alloc(MB, "b"))))),
  "129 MB of text": () => opening(Buffer.alloc(129 * MB, "b")),
  "Macrocell nested 122 deep": () => opening(`[M2]\n*$\n${macrocellLevels(119)}`),
  "Macrocell of 2^236 cells": () => opening(`[M2]\n*$\n${macrocellLevels(118)}`),
  "the same under a Generations rule": () => opening(`[M2]\n#R /2/3\n*$\n${macrocellLevels(118)}`),
  "nine million Macrocell nodes": () => opening(`[M2]\n${"*$\n".repeat(9e6)}`),
  "the same with 256 states": () => opening(`[M2]\n#R 23/3/256\n${"1 0 0 0 255\n".repeat(9e6)}`),
  "eight million nodes and no root": () => opening(`[M2]\n${"*$\n".repeat(8e6)}`),
  "120 MB of comments and no pattern": () => opening(`#C ${"<>".repeat(6e5)}\n`.repeat(100)),
  "200,000 comment lines": () => opening(`${"#C a\n".repeat(2e5)}3o!`),
  "a generation of 20,000 digits": () => opening(`#CXRLE Gen=${"9".repeat(2e4)}\n3o!`),
  "5 MB of text before a pattern": () => opening(`${"Some words.\n".repeat(440_000)}x = 3, y = 1\n3o!`),
  "a sheet of 5 MB": () => opening(`${"0,1,".repeat(500)}\n`.repeat(2500)),
  "a sheet of 3.8 MB": () => opening(`${"0,1,".repeat(500)}\n`.repeat(1900)),
  "a picture of 3.8 MB in . and #": () => opening(`${".#".repeat(1000)}\n`.repeat(1900)),
  "3.6 MB of JSON in the shortest rows": () => opening(`[${"[0,1],".repeat(6e5)}[0,1]]`),
  "300,000 points, each in a block of its own": () =>
    opening(Array.from({ length: 3e5 }, (_, at) => `${(at % 1000) * 32},${Math.floor(at / 1000) * 32}\n`).join("")),
  "a picture of a million lines": () => opening("01\n".repeat(1e6)),
  "raw PBM of 9 MB": () => opening(`P4\n8000 9000\n${"\0".repeat(9e6)}`),
  "a table that expands without end": () => {
    const variables = [..."abcdefgh"].map(
      (name, at) => `var ${name}={${Array.from({ length: 200 }, (_, state) => state + at)}}\n`,
    );
    return opening(
      `@RULE Vast\n@TABLE\nn_states:256\nneighborhood:Moore\nsymmetries:permute\n${variables.join("")}a,a,b,b,c,c,d,d,e,e\n`,
    );
  },
  "a rule file of 17 MB": () => opening(ruleFile("Long") + "0,1,0,0,0,1\n".repeat(1.45e6)),
  "a zip of 1,999 rules": () => opening(zipOfRules(1999)),
  "a zip of 19,999 rules": () => opening(zipOfRules(19_999)),
  "a zip of 30,000 rules": () => opening(zipOfRules(30_000)),
  "a zip that unpacks to 200 MB": () => opening(zipSync({ "a.rle": Buffer.alloc(200e6, "b") })),
  "a range of 501": () => opening("x = 0, y = 0, rule = R501,C0,M1,S1..2,B1..2,NM\no!"),
  "reading a million cells square": () => calling("3o!", "read", 0, 0, 1e6, 1e6),
  "a count of 23 digits": () => opening(`x = 0, y = 0\n${"9".repeat(23)}bo!`),
  "a board three billion cells wide": () => opening("x = 0, y = 0, rule = B3/S23:T3000000000,10\n3o!"),
  "RLE of 2^236 cells": () => calling(`[M2]\n*$\n${macrocellLevels(118)}`, "serialize"),
  "plaintext of two cells far apart": () => calling("o999999$999999bo!", "serialize", "cells"),
  "a census of two million cells": () => calling(soup(2048, "B3/S23"), "census"),
  "identifying a soup that never settles": () => calling(soup(256, "B2/S"), "identify"),
  "a step of 2^1024": () => stepping("3o!", 2n ** 1024n),
  "a glider for 2^200 generations": () => stepping("bo$2bo$3o!", 2n ** 200n),
  "B1/S for 2^200 generations in 4 MB": () => stepping("#r B1/S\n2obo$b3o!", 2n ** 200n, 4),
  "Seeds for 2^200 generations in 4 MB": () => stepping("#r B2/S\n2obo$b3o$o2bo$b2o!", 2n ** 200n, 4),
  "metacatacryst for 2^32 generations in 64 MB": () =>
    stepping(readFileSync(`${golly()}/HashLife/metacatacryst.mc`), 2n ** 32n, 64),
  "a 4096x4096 soup made with set, for 1,000 generations": () => () => {
    const universe = new Universe();
    for (let cell = 0; cell < 4096 * 4096; cell++) if (Math.random() < 0.5) universe.set(cell % 4096, cell >> 12, 1);
    universe.step(1000);
    return universe.population;
  },
  "a 4096x4096 soup from RLE, for 1,000 generations": () => stepping(soup(4096, "B3/S23"), 1000),
};

const [name] = process.argv.slice(2);
if (name) {
  let memory;
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) =>
    ((instance) => ((memory = instance.exports.memory), instance))(await instantiate(...args));
  await init();
  const [work, start] = [CASES[name](), performance.now()];
  let outcome;
  try {
    const answer = work();
    outcome = typeof answer === "bigint" ? `population ${Number(answer).toPrecision(6)}` : JSON.stringify(answer);
  } catch (error) {
    outcome = error instanceof WebAssembly.RuntimeError ? "TRAP" : error.message;
  }
  const seconds = ((performance.now() - start) / 1000).toFixed(2);
  console.log(`| ${name} | ${seconds} s | ${(memory.buffer.byteLength / MB).toFixed(0)} MB | ${outcome} |`);
} else {
  console.log("| Case | Time | Peak wasm memory | Outcome |\n| --- | --- | --- | --- |");
  for (const name of Object.keys(CASES)) {
    const cap = `--wasm-max-mem-pages=${(512 * MB) / 65536}`;
    execFileSync(process.execPath, [cap, fileURLToPath(import.meta.url), name], { stdio: "inherit", timeout: 60_000 });
  }
}
