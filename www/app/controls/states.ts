// The palette of states to draw with, which is there only under a rule that has more than two.
import { effect } from "@preact/signals-core";
import { css } from "../../package/internal/painter.js";
import { all, bindText, byId, make, showWhile } from "../dom.js";
import type { Command, Legend } from "../editor/types.js";
import { t, translated } from "../messages/messages.js";
import type { Page } from "../page.js";

function swatch({ states }: Legend, state: number): HTMLElement {
  const [[name, colour], [, background]] = [states[state], states[0]];
  // A state without a name of its own is called by its number already.
  const label = name.endsWith(` ${state}`) ? translated(name) : t("state-label", { state, name: translated(name) });
  const patch = make("span");
  patch.style.background = `linear-gradient(${css(colour)} 0 0), ${css(background)}`;
  const command: Command = { chooseBrush: state };
  return make("button", { "aria-label": label, title: label, "data-command": JSON.stringify(command) }, patch);
}

export function startStates({ editor }: Page): void {
  const [swatches, legend, brush] = [byId("swatches"), editor.watch("legend"), editor.watch("brush")];
  showWhile(byId("states"), () => legend.value.states.length > 2);
  showWhile(byId("take-marks-off"), () => legend.value.hasMarks);
  bindText(byId("state-name"), () => translated(legend.value.states[brush.value]?.[0] ?? ""));
  swatches.addEventListener("wheel", ({ deltaY }) => swatches.scrollBy(deltaY, 0), { passive: true });
  effect(() => {
    const { states } = legend.value;
    const drawn = states.length > 2 ? [...states.keys()].slice(1) : [];
    swatches.replaceChildren(...drawn.map((state) => swatch(legend.value, state)));
    // Choosing a state must not make the buttons again, which would lose the focus.
    return effect(() =>
      all("button", swatches).forEach((button, at) =>
        button.setAttribute("aria-pressed", String(at + 1 === brush.value)),
      ),
    );
  });
}
