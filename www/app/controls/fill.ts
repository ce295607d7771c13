// The card that comes with a fresh random fill, where its density and its seed can be changed.
import { computed } from "@preact/signals-core";
import { bind, byId, onSubmit, showWhile } from "../dom.js";
import { percent } from "../messages/messages.js";
import type { Page } from "../page.js";

export function startFill({ editor }: Page): void {
  const [card, density, seed] = [byId("fill"), byId("fill-density", "input"), byId("fill-seed", "input")];
  const [fill, running] = [editor.watch("fill"), editor.figure("running")];
  const recipe = computed(() => (running.value ? null : fill.value));
  const showDensity = (share: number): void =>
    void (byId("fill-percent").textContent = density.ariaValueText = percent(share));
  showWhile(card, () => recipe.value);

  // The engine answers a moment later. So each field follows its own part of the recipe alone, and a change is made to
  // what was last asked for. Otherwise the answer to one field would undo what has since been put in the other.
  const asked = { density: 0, seed: "" };
  bind(
    () => recipe.value?.density,
    (share) => {
      if (share === undefined) return;
      [asked.density, density.valueAsNumber] = [share, 100 * share];
      showDensity(share);
    },
  );
  bind(
    () => recipe.value?.seed,
    (text) => {
      if (text !== undefined) asked.seed = seed.value = text;
    },
  );

  function refill(changes: Partial<typeof asked>): void {
    Object.assign(asked, changes);
    if (recipe.value) editor.send({ refill: { ...asked } });
  }
  density.addEventListener("input", () => showDensity(density.valueAsNumber / 100));
  density.addEventListener("change", () => refill({ density: density.valueAsNumber / 100 }));
  seed.addEventListener("change", () => refill({ seed: seed.value.trim() }));
  onSubmit(card, () => editor.focus());
}
