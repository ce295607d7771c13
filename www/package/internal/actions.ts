// The actions that both the keys and the buttons of an embed trigger.
import type { Stage } from "./stage.js";

/** How many steps each stage has under way. A held key waits for them, and does not pile up more. */
const stepping = new WeakMap<Stage, number>();

function step(stage: Stage, repeat: boolean, start: () => Promise<unknown>): void {
  const count = (change: number): unknown => stepping.set(stage, (stepping.get(stage) ?? 0) + change);
  if (repeat && stepping.get(stage)) return;
  // Pausing would cut short the steps that are under way, so a paused board with such steps is left alone.
  if (stage.running || !stepping.get(stage)) stage.setRunning(false);
  count(1);
  stage.report(start().finally(() => count(-1)));
}

export const actions = {
  toggle: (stage: Stage): void => stage.setRunning(!stage.running),
  faster: (stage: Stage): void => stage.send("changeSpeed", true),
  slower: (stage: Stage): void => stage.send("changeSpeed", false),
  step: (stage: Stage, repeat = false): void => step(stage, repeat, () => stage.run("step", 1)),
  back: (stage: Stage, repeat = false): void => step(stage, repeat, () => stage.run("stepBack")),
  fit: (stage: Stage): void => stage.send("fit"),
  switchEraser: (stage: Stage): void => void (stage.tool = stage.tool === "erase" ? "draw" : "erase"),
  reset(stage: Stage): void {
    stage.setRunning(false);
    stage.emit("reset", undefined);
  },
};

export type Action = keyof typeof actions;
