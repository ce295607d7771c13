// The bar that a long job shows, with its Cancel.
import { computed, effect } from "@preact/signals-core";
import { all, byId } from "../dom.js";
import type { Page } from "../page.js";

/** A job that is over within this many milliseconds shows nothing. */
const DELAY = 250;

export function startProgress({ editor }: Page): void {
  const [card, [bar]] = [byId("progress"), all("#progress progress")];
  const progress = editor.figure("progress");
  const isBusy = computed(() => progress.value !== undefined);
  effect(() => {
    card.hidden = true;
    if (!isBusy.value) return;
    const timer = setTimeout(() => (card.hidden = false), DELAY);
    return () => clearTimeout(timer);
  });
  effect(() => {
    // With no value, the bar shows that work goes on although its end is not in sight.
    if (progress.value && progress.value > 0.01) bar.setAttribute("value", String(progress.value));
    else bar.removeAttribute("value");
  });
}
