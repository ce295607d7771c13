// What the catalogue says about a pattern. The engine finds it all out, and this file sets the limits on its work.
//
// Work is counted by the engine, in rough nanoseconds, so every machine gets the same answers.

/** The work allowed for measuring how fast a pattern grows. */
const GROWTH_WORK = 20e6;
/**
 * The work allowed for identifying a pattern: in all, and for one round of each census that this takes. It is low,
 * because each of the hundred or so patterns that never settle uses all of it.
 */
const FIRST_TRY = { total: 20e6, census: 2e6 };
/** A pattern that grows steadily gets this much more for each generation of its period, to tell whether it is a gun. */
const PER_PERIOD = { total: 0.6e6, census: 0.02e6 };
/** An undecided pattern whose population is periodic before generation `SOON` is tried again, with this much work. */
const [SECOND_TRY, SOON] = [{ total: 400e6, census: 2e6 }, 5000];
/** A pattern that is still active at this generation, or reaches this population, is not taken for a methuselah. */
const [MOST_GENERATIONS, MOST_CELLS] = [60_000, 8000];

/** A methuselah has at most these `cells`, fits a square with this `side`, and `lasts` at least these generations. */
const METHUSELAHS = [
  { cells: 16, side: Infinity, lasts: 100 },
  { cells: Infinity, side: 32, lasts: 5000 },
];

/** The generations that a pattern of this size must last to be a methuselah, or `Infinity` if it is too large. */
function methuselahLifespan({ population, width, height }) {
  const fitting = METHUSELAHS.filter(({ cells, side }) => population <= cells && Math.max(width, height) <= side);
  return Math.min(...fitting.map(({ lasts }) => lasts));
}

/** Asks the engine what a pattern is, with as much work as it seems to need. `rate` is its linear growth, if any. */
function identify(universe, rate) {
  const work = (part) => FIRST_TRY[part] + PER_PERIOD[part] * (rate?.period ?? 0);
  const first = universe.identifyWithin(work("total"), work("census"));
  const isUndecided = first.identity.searched !== undefined && !first.identity.growth && !rate;
  const settlesSoon = isUndecided && universe.roughLifespan(SOON, MOST_CELLS) !== undefined;
  return settlesSoon ? universe.identifyWithin(SECOND_TRY.total, SECOND_TRY.census) : first;
}

/** The cells of a boat. */
const BOAT = 5;

/**
 * A gun's period or, if it differs after half of that only by one boat, the half. Such a gun eats a spare stream with a
 * boat that is made by one glider and destroyed by the next.
 */
function truePeriod(universe, { kind, period }) {
  if (kind !== "gun" || period % 2 === 1) return period;
  const [box, gun] = [universe.bounds(), universe.duplicate()];
  const [first, second] = [4 * period, period / 2].map((generations) => (gun.step(generations), gun.read(...box)));
  gun.free();
  return first.filter((state, at) => state !== second[at]).length === BOAT ? period / 2 : period;
}

/** A population may repeat only after several periods of the gun, or after a part of one. The gun's own is the true period. */
function rateOver(period, rate) {
  if (!period) return rate;
  const gains = rate && (rate.gains * period) / rate.period;
  return { period, gains: Number.isInteger(gains) ? gains : undefined };
}

function behaviourOf(universe, size) {
  const rate = universe.linearGrowth(GROWTH_WORK);
  const { identity, speed } = identify(universe, rate);
  const { kind, period, dx, dy, apgcode, settlesAfter, diesAfter, searched, growth } = identity;
  if (kind === "spaceship") return { kind, period, apgcode, speed, moves: [dx, dy] };
  if (period) return { kind, period, apgcode };

  const leastLifespan = methuselahLifespan(size);
  if (searched === undefined)
    return { kind: (settlesAfter ?? diesAfter) >= leastLifespan ? "methuselah" : "other", settlesAfter, diesAfter };
  if (rate || growth)
    return {
      kind: growth?.kind === "gun" ? "gun" : "growing",
      ...rateOver(growth && truePeriod(universe, growth), rate),
    };

  const lastsOver = leastLifespan < Infinity ? universe.roughLifespan(MOST_GENERATIONS, MOST_CELLS) : undefined;
  return lastsOver >= leastLifespan ? { kind: "methuselah", lastsOver } : { kind: "other" };
}

/** The size and behaviour of a pattern. `universe` is a `Universe` of the engine's bindings, and not the package's. */
export function factsOf(universe) {
  const [, , width = 0, height = 0] = universe.bounds() ?? [];
  const size = { population: Number(universe.population()), width, height };
  const { kind: behaviour, ...rest } = behaviourOf(universe, size);
  return { ...size, behaviour, ...rest };
}
