// The list of all the hunts that are kept in this browser.
import { effect } from "@preact/signals-core";
import { all, bind, bindText, byId, make, onClick, setText, showWhile } from "../dom.js";
import type { Editor } from "../editor/editor.js";
import { iconButton } from "../icons.js";
import { t } from "../messages/messages.js";
import type { Hunt } from "../storage/hunts.js";
import type { Hunter } from "./hunter.js";

export function seriesOf({ seed, haul: { rule, symmetry } }: Hunt): string {
  return t("hunt-series", { rule, symmetry, seed });
}

export function startKept(editor: Editor, hunter: Hunter): void {
  const { state } = hunter;
  const list = byId("hunt-list");

  function row(hunt: Hunt): HTMLElement {
    const [{ key }, series] = [hunt, seriesOf(hunt)];
    const item = make("li", { "data-key": key });
    if (state.value.deleted.includes(key)) {
      const undo = make("button", { class: "link" }, t("offer-undo"));
      onClick(undo, () => editor.report(hunter.undelete(key)));
      item.append(make("span", { class: "hint entry" }, t("hunt-deleted", { count: hunt.haul.soups })), undo);
      return item;
    }
    const isShown = key === state.value.shown?.key;
    const words = make("span", {}, make("b"), make("small", {}, series));
    const open = make("button", { class: "entry", "aria-current": String(isShown) }, words);
    onClick(open, () => isShown || editor.report(hunter.show(key)));
    item.append(
      open,
      iconButton("delete", t("hunt-delete", { series }), () => editor.report(hunter.delete(key))),
    );
    return item;
  }

  // The rows are made again only when the list changes, and not each time that a running hunt's count does.
  bind(
    () => JSON.stringify([state.value.hunts.map(({ key }) => key), state.value.deleted, state.value.shown?.key]),
    () => {
      const focused = all("li", list).find((item) => item.contains(document.activeElement))?.dataset.key;
      const rows = state.value.hunts.map(row);
      list.replaceChildren(...rows);
      rows
        .find(({ dataset }) => dataset.key === focused)
        ?.querySelector("button")
        ?.focus();
      showCounts();
    },
  );
  function showCounts(): void {
    for (const { key, haul } of state.value.hunts) {
      const title = list.querySelector(`[data-key="${CSS.escape(key)}"] b`);
      if (title) setText(title, t("hunt-soups", { count: haul.soups }));
    }
  }
  effect(showCounts);

  showWhile(byId("hunt-kept"), () => state.value.hunts.length + state.value.unreadable);
  bindText(byId("hunt-kept-title"), () =>
    t("hunt-kept", { count: state.value.hunts.length - state.value.deleted.length }),
  );
  showWhile(byId("hunt-unreadable"), () => state.value.unreadable);
  bindText(byId("hunt-unreadable"), () => t("hunt-unreadable", { count: state.value.unreadable }));
}
