import * as wasm from "#bindings";
import { sharedRules } from "./internal/shared-rules.js";
import { sourceBytes, stateBytes } from "./internal/source.js";
import { instantiate, isInstantiated } from "./internal/wasm.js";

/** A format that a pattern can be written in. */
export type Format = "rle" | "cells" | "life106" | "macrocell";

/** A rectangle of cells. Beyond 2^53 these are the nearest numbers. */
export interface Bounds {
  /** The leftmost column. */
  x: number;
  /** The top row. */
  y: number;
  width: number;
  height: number;
}

/** What {@link Universe.identify} finds. */
export interface Identity {
  kind: "empty" | "still life" | "oscillator" | "spaceship" | "unknown";
  /** The generations in one cycle, or 0 if it has none. */
  period: number;
  /** How far right it moves in one cycle. */
  dx: number;
  /** How far down it moves in one cycle. */
  dy: number;
  /** Its canonical apgcode, if it is periodic and has two states. */
  apgcode: string | null;
  /** Its common name, in B3/S23. */
  name: string | null;
  /** For an unknown pattern that dies out: the generations until it is gone. */
  diesAfter?: number;
  /** For an unknown pattern that settles: the generations until it is only objects that never meet. */
  settlesAfter?: number;
  /** For an unknown pattern that does neither: the generations that were searched. */
  searched?: number;
  /** For an unknown pattern that has been verified to grow for ever. `emits` is a census of one period's output. */
  growth?: { kind: "gun" | "puffer" | "rake"; period: number; dx: number; dy: number; emits: Tally[] };
}

/** LifeWiki's figures for a periodic pattern, each taken over one period. One that does not apply is `null`. */
export interface Statistics {
  period: number;
  /** The first generation at which it has its own shape again, perhaps turned or mirrored. */
  mod: number;
  /** The mean number of cells that change in a generation. */
  heat: number;
  /** Of the cells of an oscillator that are ever alive, the share that change. */
  volatility: number | null;
  /** Of the same cells, the share whose own period is the whole period. */
  strictVolatility: number | null;
  minPopulation: number;
  maxPopulation: number;
  /** The width of the box round all phases or, for a spaceship, of its widest phase. */
  width: number;
  /** The height, in the same way. */
  height: number;
  /** The rule, by counts of neighbours, with only the births and survivals that happen in its run. */
  minRule: string | null;
  /** The rule with every birth and survival but those that are seen not to happen. */
  maxRule: string | null;
  /** As `minRule`, by Hensel's letters. */
  minIsotropicRule: string | null;
  /** As `maxRule`, by Hensel's letters. */
  maxIsotropicRule: string | null;
}

/** One kind of object in a {@link Universe.census}. */
export interface Tally {
  /** `null` for the last row, the cells that are still active, for a gun, and under a Generations rule. */
  apgcode: string | null;
  /** The common name; or, where there is no apgcode, a few words such as `"active cells"`. */
  name: string | null;
  /** How many objects, or how many active cells. */
  count: number;
}

/** Loads the engine. Wait for it before making a {@link Universe}. It is safe to call again. */
export function init(): Promise<void> {
  return instantiate();
}

function checkLoaded(): void {
  if (!isInstantiated()) throw new Error("Lifeboard is not loaded yet: call `await init()` first");
}

/** Reads a Golly `.rule` file, and returns the rule's name. From now on any universe or `<life-board>` knows it. */
export function defineRule(ruleFile: string): string {
  checkLoaded();
  const name = wasm.defineRule(text(ruleFile, "A rule file"));
  sharedRules().set(name, ruleFile);
  return name;
}

function text(value: unknown, what: string): string {
  if (typeof value !== "string") throw new TypeError(`${what} must be a string`);
  return value;
}

function asBounds(numbers: Float64Array | undefined): Bounds | null {
  const [x, y, width, height] = numbers ?? [];
  return x === undefined ? null : { x, y, width, height };
}

function* cellsOf(copy: wasm.Universe): Generator<[number, number, number]> {
  const walk = new wasm.Walk();
  try {
    for (let some; (some = copy.nextCells(walk));)
      for (let at = 0; at < some.length; at += 3) yield [some[at], some[at + 1], some[at + 2]];
  } finally {
    walk.free();
    copy.free();
  }
}

/**
 * Cells, the rule that they follow, and a count of generations. x grows rightwards and y downwards.
 *
 * A call that fails throws an `Error` that names the cause, and the universe stays usable.
 */
export class Universe {
  #wasm: wasm.Universe | undefined;

  /** An empty universe. `"B3/S23:P100,50"` is a 100x50 board with dead edges, and `":T100,50"` makes a torus. */
  constructor(rule = "B3/S23") {
    checkLoaded();
    this.#wasm = new wasm.Universe(text(rule, "A rule"));
  }

  /**
   * Opens a pattern in any format, gzipped, zipped or not. A History pattern opens under its base rule, unless
   * `marks` is set or it has a boundary cell.
   */
  static parse(source: string | Uint8Array, options: { marks?: boolean } = {}): Universe {
    checkLoaded();
    return Universe.#around(wasm.Universe.parse(sourceBytes(source), Boolean(options?.marks)));
  }

  static #around(inner: wasm.Universe): Universe {
    const universe = new Universe();
    universe.free();
    universe.#wasm = inner;
    return universe;
  }

  get #live(): wasm.Universe {
    if (!this.#wasm) throw new Error("This universe has been freed");
    return this.#wasm;
  }

  /** The rule and board, in canonical form. Assigning one clears the cells that it has no place for. */
  get rule(): string {
    return this.#live.rule();
  }

  set rule(rule: string) {
    this.#live.setRule(text(rule, "A rule"));
  }

  /** The most memory that this universe will use, in bytes: 1 GiB at first, and from 1 MiB to 2 GiB. */
  get memoryLimit(): number {
    return this.#live.memoryLimit();
  }

  set memoryLimit(bytes: number) {
    this.#live.setMemoryLimit(bytes);
  }

  get generation(): bigint {
    return this.#live.generation();
  }

  /** The rectangle of a board that is bounded both ways, or else `null`. */
  get board(): Bounds | null {
    return asBounds(this.#live.board());
  }

  /** How many states the rule has. */
  get states(): number {
    return this.#live.states();
  }

  /** How many cells are not in state 0. Under History, Super and Investigator, how many are live. */
  get population(): bigint {
    return this.#live.population();
  }

  /** The state of a cell: 0 for dead, 1 for live, and more for dying under a Generations rule. */
  get(x: number | bigint, y: number | bigint): number {
    return this.#live.get(x, y);
  }

  /** Sets the state of a cell. It is an error if the cell is off a bounded board. */
  set(x: number | bigint, y: number | bigint, state: number): void {
    this.#live.set(x, y, state);
  }

  /** The states of a rectangle, row by row. */
  read(x: number | bigint, y: number | bigint, width: number, height: number): Uint8Array {
    return this.#live.read(x, y, width, height);
  }

  /** Sets the states of a rectangle, row by row: all of them or, on an error, none. */
  write(x: number | bigint, y: number | bigint, width: number, height: number, states: Uint8Array): void {
    this.#live.write(x, y, width, height, stateBytes(states));
  }

  /**
   * Sets each cell of a rectangle to 1 with the chance `density`, and otherwise to 0. A seed is any text or number, and
   * gives the same cells in every release. Without one, the cells differ each time.
   */
  fill(
    x: number | bigint,
    y: number | bigint,
    width: number,
    height: number,
    options: { density?: number; seed?: string | number | bigint } = {},
  ): void {
    const { density = 0.5, seed = Math.random() } = options;
    if (!["string", "number", "bigint"].includes(typeof seed))
      throw new TypeError("A seed must be a string or a number");
    this.#live.fill(x, y, width, height, typeof density === "number" ? density : NaN, String(seed));
  }

  /**
   * Adds a pattern's cells, mirrored left to right and then turned clockwise, with the corner of their box at x, y. A turn
   * is a quarter of a circle, or on hexagons a sixth. It is an error if any cell would be off the board.
   */
  place(
    pattern: Universe | string,
    x: number | bigint,
    y: number | bigint,
    options: { mirror?: boolean; turns?: number } = {},
  ): void {
    const { mirror = false, turns = 0 } = options;
    if (!Number.isInteger(turns)) throw new TypeError("The number of turns must be a whole number");
    const part = pattern instanceof Universe ? pattern.#live.duplicate() : this.#live.parsePart(sourceBytes(pattern));
    try {
      // Twelve turns go round in whole circles, on squares and on hexagons.
      this.#live.place(part, x, y, Boolean(mirror), turns % 12);
    } finally {
      part.free();
    }
  }

  /**
   * Takes each separate periodic object back so many generations. It is an edit, so `generation` stays. Unless stepping
   * forward again gives the very same cells, it is an error and nothing changes.
   */
  rewind(generations: number | bigint): void {
    this.#live.rewind(generations);
  }

  /** Every cell that is not in state 0, in no particular order, as they were when this was called. */
  cells(): IterableIterator<[x: number, y: number, state: number]> {
    return cellsOf(this.#live.duplicate());
  }

  /** An independent copy. */
  clone(): Universe {
    return Universe.#around(this.#live.duplicate());
  }

  /** Advances exactly this many generations. After an error it stands at the last whole generation reached. */
  step(generations: number | bigint = 1): void {
    this.#live.step(generations);
  }

  /** The smallest rectangle around the cells that are not in state 0, or `null` if there are none. */
  bounds(): Bounds | null {
    return asBounds(this.#live.bounds());
  }

  /** Writes the pattern. It is an error if the format cannot hold the rule or the size. */
  serialize(format: Format = "rle"): string {
    return this.#live.serialize(text(format, "A format"));
  }

  /** Says what the pattern is, or what becomes of it within 50,000 generations. The universe stays as it is. */
  identify(): Identity {
    return this.#live.identify() as Identity;
  }

  /** The figures of a still life, an oscillator or a spaceship, or `null` for anything else. */
  statistics(): Statistics | null {
    return this.#live.statistics() as Statistics | null;
  }

  /** Splits the pattern into objects and counts each kind, the commonest first. The universe stays as it is. */
  census(): Tally[] {
    return this.#live.census() as Tally[];
  }

  /** Releases the memory now, rather than when the object is collected. It is safe to call again. */
  free(): void {
    this.#wasm?.free();
    this.#wasm = undefined;
  }
}
