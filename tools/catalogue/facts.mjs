// What the catalogue says about a pattern. The engine finds it all out, and this file sets the limits on its work.
//
// Work is counted by the engine, in rough nanoseconds, so every machine gets the same answers.

/** The work allowed for identifying any pattern. Each pattern that never settles uses all of it. */
const IDENTIFY_WORK = 20e6;
/** The work allowed for measuring the growth of a pattern that neither repeats nor settles. */
const GROWTH_WORK = 20e6;
/** The work allowed for a second try at telling whether a pattern that grows steadily is a gun. */
const GUN_WORK = 100e6;
/** A pattern that is still active at this generation, or reaches this population, is not taken for a methuselah. */
const [MOST_GENERATIONS, MOST_CELLS] = [60_000, 8000];

/** A methuselah has at most so many `cells`, fits a square with this `side`, and `lasts` at least so many generations. */
const METHUSELAHS = [
  { cells: 16, side: Infinity, lasts: 100 },
  { cells: Infinity, side: 32, lasts: 5000 },
];

/** The generations that a pattern of this size must last to be a methuselah, or `Infinity` if it is too large. */
function methuselahLifespan({ population, width, height }) {
  const fitting = METHUSELAHS.filter(({ cells, side }) => population <= cells && Math.max(width, height) <= side);
  return Math.min(...fitting.map(({ lasts }) => lasts));
}

function behaviourOf(universe, size) {
  const { identity, speed } = universe.identifyWithin(IDENTIFY_WORK);
  const { kind, period, dx, dy, apgcode, settlesAfter, diesAfter, searched } = identity;
  if (kind === "spaceship") return { kind, period, apgcode, speed, moves: [dx, dy] };
  if (period) return { kind, period, apgcode };

  const leastLifespan = methuselahLifespan(size);
  if (searched === undefined)
    return { kind: (settlesAfter ?? diesAfter) >= leastLifespan ? "methuselah" : "other", settlesAfter, diesAfter };

  const rate = universe.linearGrowth(GROWTH_WORK);
  const growth = identity.growth ?? (rate && universe.identifyWithin(GUN_WORK).identity.growth);
  if (rate || growth) return { kind: growth?.kind === "gun" ? "gun" : "growing", ...rate };

  const lastsOver = leastLifespan < Infinity ? universe.roughLifespan(MOST_GENERATIONS, MOST_CELLS) : undefined;
  return lastsOver >= leastLifespan ? { kind: "methuselah", lastsOver } : { kind: "other" };
}

/** The size and behaviour of a pattern. `universe` is a `Universe` of the engine's bindings, and not the package's. */
export function factsOf(universe) {
  const [, , width = 0, height = 0] = universe.bounds() ?? [];
  const size = { population: Number(universe.population()), width, height };
  return { ...size, ...behaviourOf(universe, size) };
}
