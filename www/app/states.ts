// The palette of states to draw with, which is there only under a rule that has more than two, and the switch
// that puts History's marks on or takes any off.
import type { Legend } from "#bindings";
import { css } from "../package/internal/painter.js";
import { stage } from "./board.js";
import { all, byId, make, onClick } from "./dom.js";
import { offerUndo } from "./notices.js";

const [bar, swatches, chosenName] = [byId("states"), byId("swatches"), byId("state-name")];
const [history, takeOff] = [byId("history", "input"), byId("take-marks-off")];

let legend: Legend | undefined;
let chosen = 1;

function choose(state: number): void {
  chosen = state;
  stage.send("setBrush", state);
  all("button", swatches).forEach((button, at) => button.setAttribute("aria-pressed", String(at + 1 === state)));
  chosenName.textContent = legend?.states[state]?.name ?? "";
}

function show(next: Legend): void {
  [history.checked, history.disabled, takeOff.hidden] = [next.hasMarks, !next.otherForm, !next.hasMarks];
  const isSame = JSON.stringify(next.states) === JSON.stringify(legend?.states);
  const hasOtherStates = next.states.length !== legend?.states.length;
  legend = next;
  if (isSame) return;
  const swatch = ({ name, colour }: Legend["states"][0], at: number): HTMLElement => {
    const label = name === `state ${at + 1}` ? name : `${at + 1}: ${name}`;
    const patch = make("span");
    patch.style.background = `linear-gradient(${css(colour)} 0 0), ${css(next.states[0].colour)}`;
    const button = make("button", { "aria-label": label, title: label }, patch);
    onClick(button, () => choose(at + 1));
    return button;
  };
  bar.hidden = next.states.length <= 2;
  swatches.replaceChildren(...(bar.hidden ? [] : next.states.slice(1).map(swatch)));
  choose(hasOtherStates ? 1 : chosen);
}

function changeForm(): void {
  const { otherForm, hasMarks } = legend ?? {};
  if (otherForm)
    stage.report(stage.ask("setRule", otherForm).then(() => (hasMarks ? offerUndo("The marks are off.") : undefined)));
}

export function startStates(): void {
  let seen = "";
  stage.on("frame", ({ revision, scene }) => {
    const now = `${revision} ${scene.background}`;
    if (now !== seen) stage.report(stage.ask("legend").then(show));
    seen = now;
  });
  history.addEventListener("change", changeForm);
  onClick(takeOff, changeForm);
}
