// The card that comes with a floating stamp: what it would do there, how it is laid, and the search for a position.
// Recent stamps are here too.
import { computed, effect, type ReadonlySignal } from "@preact/signals-core";
import { all, bind, bindAttribute, bindClass, bindText, byId, make, setText, showWhile, thumbnail } from "../dom.js";
import type { Editor } from "../editor/editor.js";
import type { Blend, Command, Goal } from "../editor/types.js";
import { t } from "../messages/messages.js";
import { describeOutlook } from "../messages/objects.js";
import type { Page } from "../page.js";

function recentButton(pattern: string, at: number): HTMLElement {
  const command: Command = { stampRecent: at };
  const attributes = { "aria-label": t("recent-stamp", { number: at + 1 }), title: t("stamp-again") };
  return make("button", { ...attributes, "data-command": JSON.stringify(command) }, thumbnail(pattern));
}

/** The value of a goal's option is an apgcode to make, a direction to turn such as `1,-1`, or the goal's own name. */
function goalOf(value: string): Goal {
  const [dx, dy] = value.split(",").map(Number);
  if (dy !== undefined) return { turns: [dx, dy] };
  return value.includes("_") ? { makes: value } : (value as Goal);
}

/** The slider is logarithmic: its value is the binary logarithm of the width in cells. */
function startPhotographSize(editor: Editor, width: ReadonlySignal<number | null | undefined>): void {
  const slider = byId("photograph-width", "input");
  showWhile(byId("photograph"), () => width.value);
  slider.addEventListener("input", () => editor.send({ resizePhotograph: Math.round(2 ** slider.valueAsNumber) }));
  effect(() => {
    if (!width.value) return;
    if (!slider.matches(":active")) slider.valueAsNumber = Math.log2(width.value);
    byId("photograph-cells").textContent = slider.ariaValueText = t("photograph-width", { width: width.value });
  });
}

export function startStamp({ editor }: Page): void {
  const [card, outlook, pinning] = [byId("prospects"), byId("outlook"), byId("pinning")];
  const [blend, goal] = [byId("blend", "select"), byId("goal", "select")];
  const [mode, recent] = [editor.watch("mode"), editor.watch("recentStamps")];
  const stamp = computed(() => (mode.value.kind === "stamp" ? mode.value : undefined));

  // On an empty board a stamp meets nothing, and every way of laying it is the same.
  const population = editor.figure("population");
  const [hasCells, width] = [computed(() => population.value > 0n), computed(() => stamp.value?.photographWidth)];
  showWhile(card, () => stamp.value && (hasCells.value || width.value));
  showWhile(blend, () => hasCells.value);
  startPhotographSize(editor, width);
  for (const element of [goal, outlook]) showWhile(element, () => stamp.value?.outlook);
  bindAttribute(outlook, "aria-busy", () => stamp.value?.outlook?.kind === "pending");
  effect(() => {
    const facts = stamp.value?.outlook;
    // The last sentence stays, faded, until the next is ready, so that the card does not flicker.
    if (facts?.kind !== "pending")
      setText(outlook, describeOutlook(facts ?? { kind: "pending" }, stamp.value?.name ?? null));
  });

  bindText(pinning, () => (stamp.value?.isPinned ? t("stamp-pinned") : t("stamp-how-to-pin")));
  bindClass(pinning, "pinned", () => Boolean(stamp.value?.isPinned));

  bind(
    () => stamp.value?.blend,
    (value) => (blend.value = value ?? "or"),
  );
  blend.addEventListener("change", () => editor.send({ setBlend: blend.value as Blend }));

  goal.addEventListener("change", () => {
    const { value } = goal;
    goal.value = "";
    if (value) editor.send({ findPositions: goalOf(value) });
  });
  showWhile(byId("finds"), () => stamp.value?.position);
  bindText(byId("find-number"), () => {
    const [number, total] = stamp.value?.position ?? [0, 0];
    return t("position-number", { number, total });
  });

  for (const row of all(".recent-stamps")) {
    showWhile(row, () => recent.value.length);
    effect(() => all("div", row)[0].replaceChildren(...recent.value.map(recentButton)));
  }
}
