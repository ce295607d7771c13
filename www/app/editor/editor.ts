// The page's side of the Rust editor: commands go in, and signals of its state come out.
import { computed, type ReadonlySignal, signal } from "@preact/signals-core";
import "../../package/element.js";
import type { LifeBoard } from "../../package/element.js";
import type { Args, Command as Method, Frame, Result } from "../../package/internal/host.js";
import { type Stage, stages } from "../../package/internal/stage.js";
import type { Command, Status } from "./types.js";

const MB = 2 ** 20;

export class Editor {
  readonly element: LifeBoard;
  readonly stage: Stage;
  /** The frame on the canvas. It changes up to 60 times a second, so most effects should use `watch` or `figure`. */
  readonly frame: ReadonlySignal<Frame>;

  private constructor(element: LifeBoard, stage: Stage, first: Frame) {
    const frame = signal(first);
    stage.on("frame", (drawn) => (frame.value = drawn));
    [this.element, this.stage, this.frame] = [element, stage, frame];
  }

  /** Starts the engine, and resolves once it has drawn a frame. Call it before the page's script first awaits anything. */
  static async start(element: LifeBoard): Promise<Editor> {
    const stage = stages.get(element) as Stage;
    stage.fillsPage = true;
    stage.surface.canvas.classList.add("page");
    stage.memoryLimit = (matchMedia("(pointer: coarse)").matches ? 256 : 1024) * MB;
    await element.ready;
    await stage.refresh();
    return new Editor(element, stage, stage.shown as Frame);
  }

  /** The latest status. Reading it does not subscribe an effect. */
  get status(): Status {
    return this.frame.peek().status as Status;
  }

  /** One field of the status, as a signal that changes only when that field does. */
  watch<K extends keyof Status>(field: K): ReadonlySignal<Status[K]> {
    return computed(() => (this.frame.value.status as Status)[field]);
  }

  /** One field of the frame, such as the generation, as a signal that changes only when that field does. */
  figure<K extends keyof Frame>(field: K): ReadonlySignal<Frame[K]> {
    return computed(() => this.frame.value[field]);
  }

  /** Sends a command without waiting for it. If it fails, a notice says so. */
  send(command: Command): void {
    this.report(this.stage.start("command", command));
  }

  /** Resolves once the command is done and drawn: to `true`, or to `false` if it was cancelled. */
  async run(command: Command): Promise<boolean> {
    return Boolean(await this.stage.run("command", command));
  }

  /** Calls a method of the engine's board. */
  ask<M extends Method>(method: M, ...args: Args<M>): Promise<Result<M>> {
    return this.stage.ask(method, ...args);
  }

  /** Gives a notice if work that nobody waits for fails. */
  report(work: Promise<unknown>): void {
    this.stage.report(work);
  }

  /** Gives the keys to the board. With `visible`, it shows a focus ring. */
  focus(visible = false): void {
    this.stage.surface.canvas.focus({ focusVisible: visible } as FocusOptions);
  }

  /** Calls `listener` when the engine has been lost, to send the new one its state. Listeners run in the order added. */
  onRestart(listener: () => void): void {
    this.stage.on("loss", listener);
  }
}
