// The patterns that the benchmarks time, each with the algorithm that bgolly runs it with.
import { readdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";

/** The two-state rules whose soups are timed: at least one of each notation, some that die down and some that explode. */
const RULES = [
  "B36/S23",
  "B0123478/S01234678",
  "B3/S2-i34q",
  "B2-a/S12",
  "B2ci3ai4c8/S02ae3eijkq4iz5ar6i7e",
  "B2e3ai4arw5678/S3-an4ar5i678",
  "B2/S34H",
  "B2/S013V",
  "MAPFoRvLk0Xt2mJ0DAc5sE9hQy7Ku1aZpW3cGf8Ni4OxBT6jlYqVr2Hd+7wMUS0zgIkP5bnCeAt3XyJ9oLDsmR1fw",
];

/** The RLE of a random square with half of its cells alive. It is the same on every call. */
export function soup(side, rule) {
  const [dead, live] = /^[\d/]+$/.test(rule) ? ".A" : "bo";
  let state = 0x9e3779b9;
  const bit = () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return Math.imul(state, 0x2c1b3c6d) >>> 31;
  };
  const row = () => Array.from({ length: side }, () => (bit() ? live : dead)).join("");
  const runs = Array.from({ length: side }, () => row().replace(/(.)\1+/g, (run) => run.length + run[0]));
  return `x = ${side}, y = ${side}, rule = ${rule}\n${runs.join("$").replace(/.{1,68}\D/g, "$&\n")}!\n`;
}

/** Golly's folder of rule files, given its folder of patterns. */
export const rulesBeside = (gollyPatterns) => join(gollyPatterns, "../Rules/");

export function workloads(gollyPatterns, scratch) {
  const files = readdirSync(gollyPatterns, { recursive: true });
  const rules = rulesBeside(gollyPatterns);
  const fromGolly = (name, algorithm, generations) => {
    const file = join(
      gollyPatterns,
      files.find((file) => basename(file) === name),
    );
    return { name, file, algorithm, generations };
  };
  const soupOf = (name, rule, algorithm, generations, side = 1024) => {
    const file = join(scratch, `${name.replace(/\W+/g, "-")}.rle`);
    writeFileSync(file, soup(side, rule));
    return { name, file, algorithm, generations };
  };
  return [
    soupOf("soup, torus", "B3/S23:T1024,1024", "QuickLife", 1024),
    soupOf("soup, plane", "B3/S23", "QuickLife", 4096),
    fromGolly("lidka-predecessor.rle", "QuickLife", 32768),
    ...RULES.map((rule) => soupOf(`soup, ${rule.slice(0, 36)}`, rule, "QuickLife", 1024)),
    soupOf("soup, Brian's Brain", "/2/3", "Generations", 128),
    soupOf("soup, Bosco's rule", "R5,C0,M1,S34..58,B34..45,NM:T512,512", "Larger than Life", 500, 512),
    { ...fromGolly("Langtons-Loops.rle", "RuleLoader", 8000), ruleFile: join(rules, "Langtons-Loops.rule") },
    fromGolly("primes.mc", "RuleLoader", 2 ** 20),
    fromGolly("Turing-Machine-3-state.rle", "HashLife", 2 ** 24),
    fromGolly("metapixel-galaxy.mc.gz", "HashLife", 2 ** 20),
    fromGolly("metacatacryst.mc", "HashLife", 2 ** 32),
    fromGolly("twinprimes.rle", "HashLife", 2 ** 20),
    fromGolly("linear-propagator-p237228340.mc.gz", "HashLife", 2 ** 24),
    fromGolly("breeder.lif", "HashLife", 2 ** 30),
    fromGolly("puzzle.mc", "HashLife", 3 * 2 ** 17),
    fromGolly("totalperiodic.mc", "HashLife", 5 * 2 ** 17),
    fromGolly("switch-engine-breeder-MR.rle", "HashLife", 999 * 2 ** 17),
    fromGolly("jagged.mc", "HashLife", 7 * 2 ** 20),
  ];
}
