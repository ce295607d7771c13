// The bar that comes with the keyboard cursor, a selection or a stamp.
import { computed } from "@preact/signals-core";
import { copyCells, cutCells } from "../clipboard.js";
import { all, bind, bindText, byId, onChange, onClick } from "../dom.js";
import type { Legend, ModeFacts } from "../editor/types.js";
import { describeExplanation } from "../messages/explanation.js";
import { t, translated } from "../messages/messages.js";
import type { Page } from "../page.js";

function describeMode(mode: ModeFacts, { states }: Legend): string {
  switch (mode.kind) {
    case "tool":
      return "";
    case "cursor":
      return t("mode-cursor", {
        x: mode.x,
        y: mode.y,
        state: translated(states[mode.state]?.[0] ?? String(mode.state)),
      });
    case "selection": {
      const size = { width: BigInt(mode.width), height: BigInt(mode.height) };
      if (mode.population === null) return t("mode-selection", size);
      return t("mode-counted-selection", { ...size, population: BigInt(mode.population) });
    }
    case "stamp":
      return t("mode-stamp");
  }
}

export function startSelection(page: Page): void {
  const { editor, notices } = page;
  const [bar, mode, legend] = [byId("selection"), editor.watch("mode"), editor.watch("legend")];
  const detail = computed(() => describeMode(mode.value, legend.value));
  bindText(byId("selection-detail"), () => detail.value);
  bind(
    () => mode.value.kind,
    (kind) => {
      if (document.activeElement?.closest("#selection, #prospects")) editor.focus();
      [bar.hidden, bar.dataset.mode] = [kind === "tool", kind];
      for (const button of all("button", bar)) button.hidden = !button.dataset.modes?.includes(kind);
    },
  );

  onChange(
    () => detail.value,
    (detail) => {
      const { mode, explanation } = editor.status;
      if (editor.frame.value.running) return;
      if (mode.kind === "stamp") notices.announce(t("announce-stamp"));
      if (mode.kind === "selection") notices.announce(t("announce-selection", { detail }));
      if (mode.kind === "cursor")
        notices.announce(t("announce-cursor", { detail, why: explanation ? describeExplanation(explanation) : "" }));
    },
  );

  onClick(byId("cut"), () => editor.report(cutCells(page)));
  onClick(byId("copy"), () => editor.report(copyCells(page)));
}
