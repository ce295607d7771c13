// The bar that the `controls` attribute shows.
import { createElement, Eraser, Focus, type IconNode, Minus, Pause, Play, Plus, StepBack, StepForward } from "lucide";
import { type Action, actions } from "./actions.js";
import type { Stage } from "./stage.js";
import { count } from "./numbers.js";

/** Writes a speed in generations a second, such as "16/s". */
function rate(speed: number): string {
  if (speed === Infinity) return "Max";
  return `${speed < 10 ? Number(speed.toPrecision(2)) : count(BigInt(Math.round(speed)), 6)}/s`;
}

function part<T extends keyof HTMLElementTagNameMap>(tag: T, names: string): HTMLElementTagNameMap[T] {
  const element = document.createElement(tag);
  element.setAttribute("part", names);
  return element;
}

function label(button: HTMLButtonElement, name: string, icon: IconNode): void {
  if (button.title === name) return;
  button.title = name;
  button.setAttribute("aria-label", name);
  button.replaceChildren(createElement(icon, { "aria-hidden": "true" }));
}

export class Controls {
  readonly bar = part("div", "controls");
  readonly #status = part("span", "status");
  readonly #play: HTMLButtonElement;
  readonly #stage: Stage;

  constructor(stage: Stage) {
    this.#stage = stage;
    const add = (action: Action, name: string, icon: IconNode, partName: string = action): HTMLButtonElement => {
      const button = this.bar.appendChild(part("button", `button ${partName}`));
      label(button, name, icon);
      button.addEventListener("click", ({ detail }) => {
        actions[action](stage);
        // After a click with the mouse, Space is still for the board.
        if (detail > 0) stage.surface.canvas.focus({ preventScroll: true });
      });
      return button;
    };
    add("back", "Step back", StepBack);
    this.#play = add("toggle", "Play", Play, "play");
    add("step", "Step", StepForward);
    add("slower", "Slower", Minus);
    add("faster", "Faster", Plus);
    add("fit", "Fit", Focus);
    const eraser = add("switchEraser", "Erase", Eraser, "erase");
    const showTool = (): void => eraser.setAttribute("aria-pressed", String(stage.tool === "erase"));
    eraser.addEventListener("click", showTool);
    showTool();
    this.bar.append(this.#status);
    this.update();
  }

  update(): void {
    const { running, shown } = this.#stage;
    label(this.#play, running ? "Pause" : "Play", running ? Pause : Play);
    if (!shown) return;
    this.#status.textContent = `Gen ${count(shown.generation, 9)} · ${count(shown.population, 9)} cells · ${rate(shown.reached ?? shown.speed)}`;
  }
}
