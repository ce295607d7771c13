// Tells the editor about the screen and the pointer that it is used with.
import { byId } from "../dom.js";
import type { Editor } from "./editor.js";

/** The CSS pixels that floating controls cover, at the sides and at the top and bottom. A phone's cover none. */
const MARGIN: [number, number] = [76, 84];
const PHONE_MARGIN: [number, number] = [10, 10];

export function describeDevice(editor: Editor): void {
  const [touch, stillness] = [matchMedia("(pointer: coarse)"), matchMedia("(prefers-reduced-motion: reduce)")];
  const sendDevice = (): void =>
    editor.send({ setDevice: { isTouch: touch.matches, reducesMotion: stillness.matches } });
  const sendMargin = (): void => {
    const isFolded = getComputedStyle(byId("more")).display !== "none";
    editor.stage.send("setMargin", ...(isFolded ? PHONE_MARGIN : MARGIN));
  };
  for (const query of [touch, stillness]) query.addEventListener("change", sendDevice);
  addEventListener("resize", sendMargin);
  for (const send of [sendDevice, sendMargin]) {
    send();
    editor.onRestart(send);
  }
}
