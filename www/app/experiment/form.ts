// The fields that spell an experiment's design. The engine judges it.
import { signal } from "@preact/signals-core";
import type { Design } from "#bindings";
import { all, bindRadios, byId, showWhile } from "../dom.js";
import { t } from "../messages/messages.js";

const MOST_DENSITIES = 1001;
const MOST_RULES = 12;

/** What the fields hold at first. With either thing varied, they make a good lesson. */
const LESSON = {
  rules: "Life\nHighLife\nMaze\nDay & Night\nMorley",
  "only-density": 35,
  least: 5,
  most: 100,
  step: 5,
  size: 64,
  trials: 20,
  generations: 5000,
  seed: 1,
};

const field = (name: string): HTMLInputElement => all<HTMLInputElement>(`#experiment-form [name=${name}]`)[0];

/** Dividing a float by 100 can leave a tail of stray digits. */
const tidied = (number: number): number => Number(number.toPrecision(12));

function write(values: Record<string, string | number>): void {
  for (const [name, value] of Object.entries(values)) field(name).value = String(value);
}

function readDensities(names: string[]): number[] {
  const [least, most = least, step = 1] = names.map((name) => field(name).valueAsNumber);
  if (![least, most].every((percent) => percent >= 0 && percent <= 100)) throw new Error(t("experiment-bad-density"));
  const steps = least === most ? 0 : Math.floor(tidied((most - least) / step));
  if (!(steps >= 0 && steps < MOST_DENSITIES)) throw new Error(t("experiment-bad-steps", { most: MOST_DENSITIES }));
  return Array.from({ length: steps + 1 }, (_, at) => tidied((least + at * (step || 0)) / 100));
}

export class DesignForm {
  /** It changes whenever a field does. */
  readonly edits = signal(0);
  readonly varies = signal<"density" | "rule">("density");

  constructor(rule: string) {
    write({ ...LESSON, "only-rule": rule });
    bindRadios("varies", this.varies);
    for (const label of all("#experiment-form [data-varies]"))
      showWhile(label, () => label.dataset.varies === this.varies.value);
    byId("experiment-form").addEventListener("input", () => this.edits.value++);
  }

  read(): Design {
    const byRule = this.varies.value === "rule";
    const rules = field(byRule ? "rules" : "only-rule")
      .value.split("\n")
      .map((line) => line.trim())
      .filter(Boolean);
    if (rules.length > MOST_RULES) throw new Error(t("experiment-too-many-rules", { most: MOST_RULES }));
    const [size, trials, generations] = ["size", "trials", "generations"].map((name) => field(name).valueAsNumber);
    const densities = readDensities(byRule ? ["only-density"] : ["least", "most", "step"]);
    return { rules, densities, size, trials, generations, seed: field("seed").value.trim() };
  }

  show({ rules, densities, ...others }: Design): void {
    const [least, next = least + 0.05, most] = [densities[0], densities[1], densities[densities.length - 1]];
    const percent = (density: number): number => tidied(100 * density);
    write(others);
    if (rules.length > 1) write({ rules: rules.join("\n"), "only-density": percent(least) });
    else
      write({ "only-rule": rules[0], least: percent(least), most: percent(most), step: percent(tidied(next - least)) });
    this.varies.value = rules.length > 1 ? "rule" : "density";
    this.edits.value++;
  }
}
