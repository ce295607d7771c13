// The board alone on the whole screen, for a projector.
import { signal } from "@preact/signals-core";
import { ignoredClicks } from "../../package/internal/pointer.js";
import { bindClass, byId, onChange, onClick } from "../dom.js";
import type { Page } from "../page.js";

/** The milliseconds that the controls stay after the pointer has moved. */
const LINGER = 2500;

function revealControlsOnUse({ editor }: Page): void {
  const areShown = signal(false);
  bindClass(document.body, "stirred", () => areShown.value);
  let timer: ReturnType<typeof setTimeout> | undefined;
  const reveal = (): void => {
    areShown.value = editor.status.isPresenting;
    clearTimeout(timer);
    if (areShown.value) timer = setTimeout(() => (areShown.value = false), LINGER);
  };
  // A change of layout under a still pointer is reported as a move of no length.
  addEventListener("pointermove", ({ movementX, movementY }) => (movementX || movementY) && reveal());

  // The press that brings the controls back neither draws nor works a control that appears under it.
  let isRevealing = false;
  const hearPress = (event: PointerEvent): void => {
    isRevealing = editor.status.isPresenting && !areShown.value && event.target === editor.element;
    if (isRevealing) ignoredClicks.add(event);
    reveal();
  };
  addEventListener("pointerdown", hearPress, true);
  addEventListener("click", (event) => isRevealing && event.detail > 0 && event.stopPropagation(), true);
}

export function startPresentation(page: Page): void {
  const { editor, dialogs, panels } = page;
  const isPresenting = editor.watch("isPresenting");
  bindClass(document.body, "presenting", () => isPresenting.value);
  revealControlsOnUse(page);

  onClick(byId("present"), () => {
    panels.explore.value = false;
    dialogs.close();
    editor.send({ present: true });
    // Where the browser has no full screen, or refuses it, the window will do.
    document.documentElement.requestFullscreen?.().catch(() => {});
  });
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || editor.send({ present: false }));
  onChange(
    () => isPresenting.value,
    (is) => !is && document.fullscreenElement && document.exitFullscreen(),
  );
}
