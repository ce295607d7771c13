// Explore's list of the board's labels and arrows. While it is open, they can be dragged.
import { computed, signal } from "@preact/signals-core";
import { all, bind, byId, make, onChange, onClick } from "../dom.js";
import type { Editor } from "../editor/editor.js";
import type { Label } from "../editor/types.js";
import { iconButton } from "../icons.js";
import { t } from "../messages/messages.js";
import type { Page } from "../page.js";

/** A label is reworded after a pause of this many milliseconds, so that undo takes back a word and not a letter. */
const TYPING_PAUSE = 400;
const LONGEST_LABEL = 200;

const ARROWS: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function field(editor: Editor, index: number): HTMLInputElement {
  const input = make("input", { type: "text", "aria-label": t("label-text"), maxlength: String(LONGEST_LABEL) });
  let timer: ReturnType<typeof setTimeout> | undefined;
  const reword = (): void => {
    clearTimeout(timer);
    if (input.isConnected) editor.send({ rewordLabel: { index, text: input.value } });
  };
  input.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(reword, TYPING_PAUSE);
  });
  input.addEventListener("change", reword);
  return input;
}

function row(editor: Editor, { index, text }: Label): HTMLElement {
  const kind = text === null ? "arrow" : "label";
  const move = iconButton("move", t("label-move", { kind }), () => move.focus());
  move.addEventListener("keydown", (event) => {
    const [direction, stride] = [ARROWS[event.key], event.shiftKey ? 10 : 1];
    if (!direction) return;
    event.preventDefault();
    editor.send({ nudgeLabel: { index, by: [stride * direction[0], stride * direction[1]] } });
  });
  const remove = iconButton("delete", t("label-remove", { kind }), () => editor.send({ removeLabel: index }));
  const content = text === null ? make("span", {}, t("label-arrow")) : field(editor, index);
  return make("li", { class: "inline" }, content, move, remove);
}

export function startLabels({ editor, panels }: Page): void {
  const [section, list, addButton] = [byId("labels", "details"), byId("label-list"), byId("add-label")];
  const isUnfolded = signal(section.open);
  section.addEventListener("toggle", () => (isUnfolded.value = section.open));
  const isOpen = computed(() => isUnfolded.value && panels.explore.value);
  const sendOpen = (): void => editor.send({ moveLabels: isOpen.value });
  onChange(() => isOpen.value, sendOpen);
  editor.onRestart(sendOpen);

  const [labels, facts] = [editor.watch("labels"), editor.watch("document")];
  const listed = computed(() => (isOpen.value ? labels.value : []));
  // The rows are made again only when labels come or go, so that a field keeps the focus while it is typed in.
  let rowsAreFor = "";
  bind(
    () => [facts.value.key, listed.value] as const,
    ([key, labels]) => {
      const outline = JSON.stringify([key, labels.map(({ index, text }) => [index, text === null])]);
      if (outline !== rowsAreFor) {
        if (list.contains(document.activeElement)) addButton.focus();
        list.replaceChildren(...labels.map((label) => row(editor, label)));
      }
      rowsAreFor = outline;
      labels.forEach(({ text }, at) => {
        const input = list.children[at].querySelector("input");
        if (input && input !== document.activeElement) input.value = text ?? "";
      });
    },
  );

  const add = async (): Promise<void> => {
    await editor.run({ addLabel: t("label-new") });
    const input = all<HTMLInputElement>("input", list).at(-1);
    input?.focus();
    input?.select();
  };
  onClick(addButton, () => editor.report(add()));
}
