// The page's one board, which every other part of the page talks to.
import "../package/element.js";
import type { Scene } from "../package/internal/painter.js";
import { type Stage, stages } from "../package/internal/stage.js";
import { byId } from "./dom.js";

const MB = 2 ** 20;

export const board = byId("board", "life-board");
export const stage = stages.get(board) as Stage;

stage.fillsPage = true;
stage.surface.canvas.classList.add("page");
stage.memoryLimit = (matchMedia("(pointer: coarse)").matches ? 256 : 1024) * MB;

export function focusBoard(focusVisible = false): void {
  stage.surface.canvas.focus({ focusVisible } as FocusOptions);
}

/** Stops whatever long job is under way, so that a new one need not wait for it. */
export function interrupt(): void {
  stage.send("cancel");
}

export function hasOutlines({ overlays }: Scene): boolean {
  return overlays.some(({ kind }) => kind === "outline");
}
