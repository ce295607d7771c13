// What a board with nothing to see says: how to begin, that its cells are out of view, or that they have died.
import { computed } from "@preact/signals-core";
import type { LifeBoardAttributes } from "../../package/element.js";
import { sourceBytes } from "../../package/internal/source.js";
import { all, bind, bindClass, bindText, byId, onChange, onClick, showWhile, thumbnail } from "../dom.js";
import { t } from "../messages/messages.js";
import type { Page } from "../page.js";

const GUN = `#N Gosper glider gun
#O Bill Gosper, 1970
#C It fires gliders for ever, and was the first proof that a pattern can grow without end.
#r B3/S23
24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!`;

/** What the starter that asks for a name shows. */
const ABC = "b2o3bo$o2bo2bo$o2bo2b3o4b3o$4o2bo2bo2bo$o2bo2bo2bo2bo$o2bo2b3o4b3o!";

/** The picture on each starter. One that has no pattern starts a soup. */
const STARTERS: Record<string, LifeBoardAttributes> = {
  gun: { pattern: GUN, view: "-2 -2 40 20", loop: 900 },
  write: { pattern: ABC, view: "-4 -3 24 12", autoplay: false },
  soup: { random: 0.35, seed: 1, rule: "B3/S23:T56,32", view: "-20 -10 40 20", loop: 160 },
};

/** Each picture is a board in the engine, so they exist only while they are wanted. */
function showPictures(areWanted: boolean): void {
  for (const button of all("#starters button")) {
    button.querySelector("life-board")?.remove();
    const attributes = { speed: 10, grid: "off", autoplay: true, ...STARTERS[button.dataset.starter ?? "write"] };
    if (areWanted) button.prepend(Object.assign(thumbnail(""), attributes));
  }
}

export function startWelcome({ editor, notices, panels }: Page): void {
  const [facts, mode, tool] = [editor.watch("document"), editor.watch("mode"), editor.watch("tool")];
  for (const button of all("[data-starter]")) {
    const { pattern } = STARTERS[button.dataset.starter ?? ""];
    onClick(button, () =>
      editor.send(pattern ? { open: { bytes: sourceBytes(pattern), purpose: "starter" } } : "startSoup"),
    );
  }

  const [labels, legend, guide] = [editor.watch("labels"), editor.watch("legend"), editor.watch("guide")];
  const isWelcoming = computed(() => facts.value.isBlank && mode.value.kind === "tool" && labels.value.length === 0);
  bindClass(byId("greeting"), "brief", () => legend.value.states.length > 2 || facts.value.rule.includes(":"));
  const hasPast = [editor.watch("canUndo"), editor.watch("canRedo"), editor.figure("furthest")];
  const isBusy = (): boolean => hasPast.some(({ value }) => value) || guide.value !== null || panels.explore.value;
  bindClass(document.body, "untouched", () => isWelcoming.value && tool.value === "draw" && !isBusy());
  showWhile(byId("welcome"), () => isWelcoming.value);
  bind(() => isWelcoming.value, showPictures);
  editor.onRestart(() => showPictures(isWelcoming.value));
  bindText(byId("how-to-draw"), () => (tool.value === "draw" ? t("greeting-drag") : t("greeting-choose-pencil")));

  showWhile(byId("astray"), () => {
    const { population, scene, progress } = editor.frame.value;
    return population > 0n && !scene.picture && progress === undefined;
  });

  // The tour has its own words for cells that die, and a stamp is about to bring new ones.
  const [died, tour] = [byId("died"), editor.watch("tour")];
  const hasDied = computed(() => facts.value.hasDied && !tour.value && mode.value.kind !== "stamp");
  bind(
    () => hasDied.value,
    (isShown) => {
      if (died.contains(document.activeElement)) editor.focus();
      died.hidden = !isShown;
    },
  );
  onChange(
    () => hasDied.value,
    (isShown) => isShown && notices.announce(died.children[0].textContent),
  );
}
