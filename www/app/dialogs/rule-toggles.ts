// The rule dialog's two rows of toggles, which spell a rule in B/S form, and its living preview.
import { effect, type ReadonlySignal } from "@preact/signals-core";
import { all, bindAttribute, bindClass, byId, make, onClick, thumbnail } from "../dom.js";

const NEIGHBOURS = [..."012345678"];

/** The counts for birth and for survival, if a canonical rule string has no more to it than those. */
const countsOf = (rule: string | undefined): string[] | undefined => /^B(\d*)\/S(\d*)$/.exec(rule ?? "")?.slice(1);

/** `rule` is the canonical form of what has been typed, if that is a rule. `choose` types another. */
export function startRuleToggles(rule: ReadonlySignal<string | undefined>, choose: (rule: string) => void): void {
  bindClass(byId("rule-toggles"), "unused", () => !countsOf(rule.value));
  all("#rule-toggles .toggles").forEach((row, side) => {
    for (const digit of NEIGHBOURS) {
      const toggle = row.appendChild(make("button", { type: "button" }, digit));
      bindAttribute(toggle, "aria-pressed", () => Boolean(countsOf(rule.value)?.[side].includes(digit)));
      onClick(toggle, () => {
        const counts = countsOf(rule.value) ?? ["", ""];
        counts[side] = NEIGHBOURS.filter((each) => counts[side].includes(each) !== (each === digit)).join("");
        choose(`B${counts[0]}/S${counts[1]}`);
      });
    }
  });
}

/** Shows a soup running under the rule. The picture is a board in the engine, so it exists only while there is a rule. */
export function startRulePreview(rule: ReadonlySignal<string | undefined>): void {
  effect(() => {
    if (!rule.value) return;
    const soup = { rule: `${rule.value}:T48,48`, random: 0.35, seed: 1, view: "-24 -24 48 48", grid: "off" };
    const preview = Object.assign(thumbnail(""), soup, { pattern: null, speed: 10, loop: 150, autoplay: true });
    byId("rule-preview").append(preview);
    return () => preview.remove();
  });
}
