// Puts the results of analysis into words: what an object is, and what a stamp would do.
import type { Behaviour, Motion, LifeObject, ObjectCount, Outlook } from "../editor/types.js";
import { capitalised, list, t } from "./messages.js";

/** A list names at most this many kinds of object, and gives only a count of the rest. */
const MOST_LISTED = 4;

/** The catalogue's key for the direction of a motion, such as `se`. */
function compass({ dx, dy }: Motion): string {
  return ["n", "", "s"][Math.sign(dy) + 1] + ["w", "", "e"][Math.sign(dx) + 1];
}

/** The arguments that messages about a moving object take. */
function moving(motion: Motion): { compass: string; speed: string } {
  const { dx, dy, speed } = motion;
  const slope = dx === 0 || dy === 0 ? "orthogonal" : Math.abs(dx) === Math.abs(dy) ? "diagonal" : "oblique";
  return { compass: compass(motion), speed: t("object-speed", { speed, slope }) };
}

/** Words for a speed as the catalogue lists it, such as `c/4 diagonal`. */
export function describeListedSpeed(listed: string): string {
  const [speed, slope] = listed.split(" ");
  return t("object-speed", { speed, slope });
}

/** An object's common name, or else a short description such as "p3 oscillator". */
export function nounFor({ name, behaviour }: LifeObject): string {
  if (name) return name;
  if (!("period" in behaviour)) return t("behaviour-still-life");
  return t("object-with-period", { kind: behaviour.kind, period: String(behaviour.period) });
}

/** Names are in English in every language, and their ending decides their plural. */
function pluralOf(noun: string): string {
  const ending = noun.endsWith("f") ? "f" : /[\ds]$/.test(noun) ? "awkward" : "other";
  return t("object-plural", { noun, ending, stem: noun.slice(0, -1) });
}

/** Lists a census, as in "two blocks and one glider". With `hasHeadings` it says which way the spaceships go. */
function listObjects(counts: ObjectCount[], hasHeadings: boolean): string {
  const counted = (count: number, noun: string): string => t("object-count", { count, noun, nouns: pluralOf(noun) });
  const phrases = counts.slice(0, MOST_LISTED).map(({ object, count }) => {
    const objects = counted(count, object ? nounFor(object) : t("object-active-cell"));
    if (!hasHeadings || object?.behaviour.kind !== "spaceship") return objects;
    return t("object-heading", { objects, compass: compass(object.behaviour.motion) });
  });
  const others = counts.slice(MOST_LISTED).reduce((sum, { count }) => sum + count, 0);
  return list(others > 0 ? [...phrases, counted(others, t("object-other"))] : phrases);
}

/** A phrase such as "oscillator with period 2". */
export function describeBehaviour(behaviour: Behaviour): string {
  return t(`behaviour-${behaviour.kind}`, {
    ...("period" in behaviour && { period: behaviour.period }),
    ...("generations" in behaviour && { generations: behaviour.generations }),
    ...("motion" in behaviour && moving(behaviour.motion)),
    ...("output" in behaviour && { output: listObjects(behaviour.output, true) }),
  });
}

/** The phrase for a row of a census, whose spaceships may go in any direction. */
export function describeBriefly(behaviour: Behaviour): string {
  if (behaviour.kind !== "spaceship") return describeBehaviour(behaviour);
  return t("census-spaceship", { period: behaviour.period, ...moving(behaviour.motion) });
}

export function censusTitle(object: LifeObject | null): string {
  if (!object) return t("census-active-cells");
  const { name, apgcode, behaviour } = object;
  if ("output" in behaviour) return t("census-growing", { kind: behaviour.kind, period: behaviour.period });
  if (apgcode) return name ? capitalised(name) : apgcode;
  if (behaviour.kind === "spaceship") return t("census-unnamed-spaceship", { period: behaviour.period });
  return capitalised(describeBehaviour(behaviour));
}

/** A sentence such as "It moves 1 right and 1 down every 4 generations." */
export function describeJourney(period: number, { dx, dy }: Motion): string {
  const leg = (cells: number, way: string): string[] =>
    cells ? [t("journey-leg", { cells: Math.abs(cells), way })] : [];
  const legs = list([...leg(dx, dx > 0 ? "right" : "left"), ...leg(dy, dy > 0 ? "down" : "up")]);
  return t("journey", { legs, period });
}

/** `stampName` is the name of the stamp's pattern, if it has one. */
export function describeOutlook(outlook: Outlook, stampName: string | null): string {
  const stamp = stampName ? t("outlook-named-stamp", { name: stampName }) : t("outlook-stamp");
  switch (outlook.kind) {
    case "turns": {
      const { ship, isStamp, afterwards } = outlook;
      const turn = { noun: nounFor(ship), stamp, ...("motion" in ship.behaviour && moving(ship.behaviour.motion)) };
      const sentence = isStamp ? t("outlook-stamp-is-turned", turn) : t("outlook-turns", turn);
      return afterwards ? `${sentence} ${describeOutlook(afterwards, stampName)}` : sentence;
    }
    case "changes": {
      const [made, gone] = [listObjects(outlook.made, true), listObjects(outlook.gone, false)];
      const sentences = [
        made && t("outlook-makes", { objects: made }),
        gone && t("outlook-uses-up", { objects: gone }),
        outlook.isStampUnharmed && capitalised(t("outlook-unharmed", { stamp })),
        t("outlook-changes", { generation: BigInt(outlook.generation) }),
      ];
      return sentences.filter(Boolean).join(" ");
    }
    case "grows":
      return t("outlook-grows", { behaviour: describeBehaviour(outlook.behaviour) });
    case "all-gone":
      return t("outlook-all-gone", { generation: BigInt(outlook.generation) });
    case "eats": {
      if (!outlook.eaten?.object) return t("outlook-eats");
      const noun = nounFor(outlook.eaten.object);
      return t("outlook-eats-objects", { count: outlook.eaten.count, noun, nouns: pluralOf(noun) });
    }
    case "settles": {
      const generation = BigInt(outlook.generation);
      if (!outlook.left) return t("outlook-settles", { generation });
      return t("outlook-settles-into", { generation, objects: listObjects(outlook.left, false) });
    }
    default:
      return t(`outlook-${outlook.kind}`, outlook);
  }
}
