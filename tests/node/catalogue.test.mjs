// Tests of the facts that the build finds about the catalogue, of its search, and of the labels on its showpieces.
import assert from "node:assert/strict";
import fc from "fast-check";
import { test } from "node:test";
import { init, Universe } from "../../pkg/index.js";
import { findPatterns } from "../../pkg/patterns.js";
import { isUnnamed, readCatalogue, readListed } from "../../tools/catalogue/catalogue.mjs";
import { load } from "../support/english.mjs";

await init();
const entries = await readCatalogue();
const [{ searchOf }, { sourceOf }, { KINDS }, { SHOWPIECES }] = await Promise.all(
  ["search", "entry", "kinds", "showpieces"].map((module) => load(`library/${module}`)),
);

const namesOf = ({ name, aliases = [] }) => [name, ...aliases];
const entry = (name) =>
  entries.find((entry) => namesOf(entry).includes(name)) ?? assert.fail(`${name} is not in the catalogue`);
const open = (name) => Universe.parse(sourceOf(entry(name)));
const search = searchOf(entries);
const found = (query) => search(query).map(({ name }) => name);

test("every listed pattern is there once, on a shelf, and opens with the cells that it is said to have", () => {
  const [listed, names] = [readListed(), entries.flatMap(namesOf)];
  assert.equal(listed.length, 2018);
  for (const pattern of listed)
    assert.ok(
      isUnnamed(pattern) || entries.some((one) => `${namesOf(one)} ${one.also}`.includes(pattern.name)),
      pattern.name,
    );
  assert.equal(new Set(names).size, names.length);
  assert.equal(new Set(entries.map(({ rule, apgcode, cells }) => `${rule} ${apgcode ?? cells}`)).size, entries.length);
  for (const one of entries) assert.ok(isUnnamed(one) || !/_|\.rle/.test(one.name), one.name);
  for (const one of entries) {
    const universe = Universe.parse(sourceOf(one));
    assert.ok(one.kind in KINDS && Number(universe.population) === one.population, one.name);
    universe.free();
  }
  for (const [kind, { chosen }] of Object.entries(KINDS))
    for (const name of chosen) assert.equal(entry(name).kind, kind);
});

test("a name such as 25P3H1V0 agrees with the period and the movement that were found", () => {
  const named = entries.flatMap((one) => namesOf(one).map((name) => ({ ...one, name })));
  const ships = named.filter(({ name }) => /^\d+P\d+H\d+V\d+(\.\d+)?$/.test(name));
  assert.ok(ships.length > 60);
  for (const { name, period, moves } of ships) {
    const [, said, ...way] = /P(\d+)H(\d+)V(\d+)/.exec(name).map(Number);
    assert.deepEqual([period, moves.map(Math.abs).sort()], [said, way.sort()], name);
  }
  const oscillators = named.filter(({ name }) => /^\d+P\d+(\.\d+)?$/i.test(name));
  assert.ok(oscillators.length > 100);
  for (const { name, period } of oscillators) assert.equal(period, Number(/P(\d+)/i.exec(name)[1]), name);
  assert.equal(entry("Sir Robin").speed, "(2,1)c/6 oblique");
});

test("a gun that is named for its period is filed under that period", () => {
  const guns = entries.filter(({ name }) => /^Period-\d+ glider gun$/.test(name));
  assert.ok(guns.length > 20);
  for (const { name, kind, period, gains } of guns)
    assert.deepEqual([kind, period, gains % 5], ["Guns", Number(/\d+/.exec(name)), 0], name);
});

test("a pattern is a gun because of what it does, whatever its name", () => {
  for (const name of ["AK-94", "B-52 bomber", "Period-44 MWSS gun", "Period-690 glider gun", "Sidecar gun"])
    assert.equal(entry(name).kind, "Guns", name);
  for (const name of ["Puffer 1", "Backrake 1", "Wickstretcher 1"]) assert.equal(entry(name).kind, "Growth", name);
  assert.equal(entry("Gosper glider gun (glider destruction)").kind, "Assorted");
});

test("a pattern that looks at first as if it grows is still found to settle", () => {
  assert.equal(entry("(34,7)c/156 Herschel climber").settlesAfter, 1552);
});

test("a methuselah that is named for its lifespan is said to last nearly that long", () => {
  const named = entries.filter(({ name, lastsOver }) => /^\d+M$/.test(name) && lastsOver);
  assert.ok(named.length > 8);
  for (const { name, lastsOver } of named) assert.equal(lastsOver, 1000 * Math.floor(parseInt(name) / 1000), name);
});

test("Identify knows the name of every object in the catalogue; tools/catalogue/names.mjs adds new ones", () => {
  for (const one of entries) {
    if (one.rule || !one.apgcode || isUnnamed(one) || one.period * one.population > 20_000) continue;
    assert.ok(open(one.name).identify().name, one.name);
  }
  assert.equal(open("Weekender").identify().name, "weekender");
  assert.equal(Universe.parse("xs15_354cgc453").identify().name, "moose antlers");
});

test("a census agrees with the generation at which a pattern is said to settle", () => {
  const universe = open("Star gate with lightweight spaceships");
  const { settlesAfter = 0 } = universe.identify();
  universe.step(settlesAfter);
  assert.deepEqual(
    universe.census().filter(({ name }) => name === "active cells"),
    [],
  );
});

test("a part is bare, and does what its name says", () => {
  const parts = entries.filter(({ does }) => does);
  assert.ok(parts.length > 20);
  for (const { name, does, takes, behaviour } of parts) {
    assert.ok(["still life", "oscillator"].includes(behaviour), name);
    if (does === "conducts") assert.equal(takes, Number(/\d+/.exec(name)), name);
    assert.equal(does === "eats", name.startsWith("Eater"), name);
  }
  assert.deepEqual(
    ["Snark", "Boojum reflector", "Bandersnatch"].map((name) => entry(name).degrees),
    [90, 180, 0],
  );
});

test("programs get the same search", async () => {
  const [gun] = await findPatterns("gosper glider gun");
  assert.deepEqual(
    { ...gun, rle: Universe.parse(gun.rle).population },
    {
      name: "Gosper glider gun",
      discoverer: "Bill Gosper, 1970",
      rule: "B3/S23",
      rle: 36n,
      kind: "gun",
      period: 30,
      speed: null,
      apgcode: null,
    },
  );
  assert.deepEqual(
    (await findPatterns("c/4")).map(({ name }) => name),
    found("c/4"),
  );
});

test("every result has every word of the query", () => {
  const words = ["2c/5", "c/2", "orthogonal", "diagonal", "gun", "p30", "p4", "glider", "oscillator", "hickerson"];
  const hasEveryWord = (query) => {
    const alone = query.map((word) => new Set(search(word)));
    return search(query.join(" ")).every((one) => alone.every((results) => results.has(one)));
  };
  fc.assert(fc.property(fc.shuffledSubarray(words, { minLength: 2, maxLength: 3 }), hasEveryWord), { seed: 1 });
  for (const one of search("2c/5 orthogonal")) assert.match(`${one.speed} ${namesOf(one)}`, /2c\/5/);
  assert.ok(found("knightship").includes("Sir Robin"));
});

test("search forgives spelling, and takes names, discoverers and apgcodes", () => {
  const firsts = {
    "gosper glider gun": "Gosper glider gun",
    "gopser glidr gun": "Gosper glider gun",
    "the turring machine": "Turing machine",
    turi: "Turing machine",
    "die hard": "Diehard",
    "copper head": "Copperhead",
    "koks galaxy": "Kok's galaxy",
    pentadecathalon: "Pentadecathlon",
    lwss: "Lightweight spaceship",
    computer: "Turing machine",
    rendell: "Turing machine",
    torma: "American Dream",
    xq4_153: "Glider",
    xs4_33: "Block",
    "104p177": "Karel's p177",
    glider: "Glider",
  };
  for (const [query, name] of Object.entries(firsts)) assert.equal(found(query)[0], name, query);
  for (const query of ["zzzzqq", "(", "\\", "glider zzzzqq"]) assert.deepEqual(found(query), []);
});

test("search takes a period or a speed as a whole number", () => {
  for (const query of ["p30 gun", "period 30 guns", "Period-30 gun"])
    assert.equal(found(query)[0], "Gosper glider gun");
  assert.ok(found("sidecar gun").includes("Sidecar gun"));
  const quarter = search("c/4");
  assert.ok(["Glider", "Canada goose", "C/4 wave"].every((name) => quarter.includes(entry(name))));
  for (const { name, speed } of quarter) assert.match(`${speed} ${name}`, /(^| )c\/4 /i);
  for (const { name, period } of search("p3 oscillator")) assert.ok(period === 3 || /\bp3\b/i.test(name), name);
  assert.ok(found("(2, 1)c/6").includes("Sir Robin"));
});

test("the primer has a spaceship over each of its numbers, and over no other", () => {
  const labels = SHOWPIECES.Primer.labels.filter(({ text }) => /^\d+$/.test(text));
  const [primer, generation] = [open("Primer"), labels.at(-1).during[0] + 40];
  primer.step(generation);
  const ships = [...primer.cells()].filter(([x, y]) => x < 110 && y > 200).map(([x]) => x);
  const places = labels.map(({ at, drift }) => at[0] + drift[0] * generation);
  const isNear = (a) => (b) => Math.abs(a - b) < 6;
  assert.ok(places.every((place) => ships.some(isNear(place))));
  assert.ok(ships.every((ship) => places.some(isNear(ship))));
});

test("the metapixel is lit and dark when its labels say so", () => {
  const metapixel = open("OTCA metapixel");
  const [lit, dark] = SHOWPIECES["OTCA metapixel"].labels.map(({ during }) => during);
  const isLitAt = (generation) => {
    metapixel.step(generation - Number(metapixel.generation));
    return metapixel.read(700, 700, 600, 600).includes(1);
  };
  assert.deepEqual([0, lit[1], dark[0]].map(isLitAt), [true, true, false]);
});

test("Sir Robin's label keeps up with it, and Breeder 1 grows as the square of time", () => {
  const { moves, period } = entry("Sir Robin");
  assert.deepEqual(
    SHOWPIECES["Sir Robin"].labels[0].drift,
    moves.map((cells) => cells / period),
  );
  const breeder = open("Breeder 1");
  const [first, second] = [32_768, 32_768].map(
    (generations) => (breeder.step(generations), Number(breeder.population)),
  );
  assert.equal(Math.round(second / first), 4);
});
