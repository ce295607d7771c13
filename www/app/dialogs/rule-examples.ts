// A few rules of each family, each with something that shows it off.
import type { Command } from "../editor/types.js";
import families from "./rules.json";

export interface Example {
  name: string;
  rule: string;
  about: string;
  /** The runs of an RLE. An example without them has a soup's density, and the board that the soup fills. */
  cells?: string;
  soup?: number;
  board?: string;
  speed?: number;
}

export const FAMILIES: Record<string, Example[]> = families;

export function exampleOf(rule: string): Example | undefined {
  return Object.values(FAMILIES)
    .flat()
    .find((example) => example.rule === rule);
}

/** The command that shows an example on `chosenBoard` or, if that is the unbounded plane, on its own board. */
export function showing({ name, rule, cells, soup, board = "", speed }: Example, chosenBoard: string): Command {
  return { showRule: { name, rule: rule + (chosenBoard || board), cells, density: soup, speed } };
}
