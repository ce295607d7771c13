// The card that comes with a fresh random fill, where its density and its seed can be changed.
import { computed, effect } from "@preact/signals-core";
import { byId, onSubmit, showWhile } from "../dom.js";
import { percent } from "../messages/messages.js";
import type { Page } from "../page.js";

export function startFill({ editor }: Page): void {
  const [card, density, seed] = [byId("fill"), byId("fill-density", "input"), byId("fill-seed", "input")];
  const [fill, running] = [editor.watch("fill"), editor.figure("running")];
  const recipe = computed(() => (running.value ? null : fill.value));
  const showDensity = (share: number): void =>
    void (byId("fill-percent").textContent = density.ariaValueText = percent(share));
  showWhile(card, () => recipe.value);
  effect(() => {
    if (!recipe.value) return;
    [density.valueAsNumber, seed.value] = [100 * recipe.value.density, recipe.value.seed];
    showDensity(recipe.value.density);
  });

  const refill = (changes: { density: number } | { seed: string }): void =>
    void (recipe.value && editor.send({ refill: { ...recipe.value, ...changes } }));
  density.addEventListener("input", () => showDensity(density.valueAsNumber / 100));
  density.addEventListener("change", () => refill({ density: density.valueAsNumber / 100 }));
  seed.addEventListener("change", () => refill({ seed: seed.value.trim() }));
  onSubmit(card, () => editor.focus());
}
