// Joins a canvas to a board in the engine: commands go one way, and frames come back.
import type { Failure } from "#bindings";
import type { Annotation } from "../element.js";
import { packAnnotations } from "./annotations.js";
import { Handle } from "./handle.js";
import type { Args, Command, Frame, Result } from "./host.js";
import { sharedRules } from "./shared-rules.js";
import { sourceBytes } from "./source.js";
import { Surface } from "./surface.js";

export type Tool = Args<"press">[2];

const MB = 2 ** 20;

/** The events that a stage emits, each with the type of its value. */
interface Signals {
  /** A frame has been drawn. */
  frame: Frame;
  /** A command failed, or the board had to stop. */
  failure: Error;
  /** The engine is gone, and the board with it. The next command starts an empty one. */
  loss: Error;
  /** The visitor has asked an embed to start again. */
  reset: undefined;
  /** The canvas has been clicked or tapped. */
  tap: PointerEvent;
}

/** The page reaches its board's stage through here. It is no part of the package's interface. */
export const stages = new WeakMap<Element, Stage>();

export class Stage {
  readonly surface = new Surface();
  tool: Tool = "draw";
  readonly = false;
  /** Whether this is the board of the Lifeboard page, which handles keys and shows messages itself. */
  fillsPage = false;
  /** The engine's memory limit in bytes, which is lower on a phone. A change applies when the board is next opened. */
  memoryLimit = (matchMedia("(pointer: coarse)").matches ? 128 : 256) * MB;
  /** The frame on the canvas. */
  shown: Frame | undefined;
  rule = "B3/S23";
  /** Whether the board is running. It is what was last asked for, until a later frame says otherwise. */
  running = false;
  /** A change to `annotations` or `options` takes effect at the next `restyle`. */
  annotations: readonly Annotation[] = [];
  options: Args<"setOptions"> | undefined;

  readonly #listeners: { [S in keyof Signals]?: ((value: Signals[S]) => void)[] } = {};
  #handle: Handle | undefined;
  #isFull = !IS_EMBED_BUILD;
  /** The shared rule files that the engine has been given. */
  readonly #defined = new Map<string, string>();
  /** A board in the full engine on which a command is being tried, until that ends or is cancelled. */
  #trial: Handle | undefined;
  #latest: Frame | undefined;
  #status: object | undefined;
  #runningSetAt = 0;
  #onScreen = true;
  #skipsStart = false;
  #unwatch: (() => void) | undefined;

  constructor() {
    // The style sheet gives the colours a transition, so that a change to any of them fires an event.
    this.surface.canvas.addEventListener("transitionend", () => this.restyle());
    // A canvas that has lost its context comes back blank.
    this.surface.canvas.addEventListener("contextrestored", () => this.report(this.refresh()));
  }

  on<S extends keyof Signals>(signal: S, listener: (value: Signals[S]) => void): void {
    this.#listeners[signal] ??= [];
    this.#listeners[signal].push(listener);
  }

  emit<S extends keyof Signals>(signal: S, value: Signals[S]): void {
    for (const listener of this.#listeners[signal] ?? []) listener(value);
  }

  get isOpen(): boolean {
    return this.#handle !== undefined;
  }

  ask<C extends Command>(command: C, ...args: Args<C>): Promise<Result<C>> {
    return this.#open().call(command, args);
  }

  /** Sends a command whose answer is not needed. A failure is emitted. */
  send<C extends Command>(command: C, ...args: Args<C>): void {
    this.report(this.ask(command, ...args));
  }

  /** Calls a command that may start a job. Gives the job's result, or `undefined` if it was cancelled. */
  async start<C extends Command>(command: C, ...args: Args<C>): Promise<unknown> {
    // Only the full engine knows the shared rule files, any of which a pattern or a rule may name.
    const mayNameSharedRule = (command === "load" || command === "setRule") && sharedRules().size > 0;
    if (!this.#isFull && mayNameSharedRule) return this.#tryOnFull(command, args);
    try {
      this.#shareRules(this.#open());
      return await this.#open().run(command, args);
    } catch (error) {
      if ((error as Failure).kind !== "needs-full-build") throw error;
      return this.#tryOnFull(command, args, error as Failure);
    }
  }

  /** Does as `start` does, and draws the board before it answers. */
  run<C extends Command>(command: C, ...args: Args<C>): Promise<unknown> {
    return this.start(command, ...args).finally(() => this.refresh());
  }

  /** Ends every job, including one that is being tried in the full engine. */
  cancel(): void {
    this.send("cancel");
    if (this.#trial) this.report(this.#trial.call("cancel", []), this.#trial);
    this.#trial = undefined;
  }

  /**
   * Emits the failure of work that nobody waits for, unless the board has since been lost or moved to another engine.
   */
  report(work: Promise<unknown>, handle = this.#handle): void {
    work.catch((error: Error) => handle === this.#handle && this.emit("failure", error));
  }

  setRunning(running: boolean): void {
    this.send("setRunning", running);
    [this.running, this.#runningSetAt] = [running, this.#open().sent];
  }

  /** Draws the board as it is now, without waiting for the screen. */
  async refresh(): Promise<void> {
    if (!this.#handle) return;
    this.#receive(await this.#handle.frame());
    this.#paint();
  }

  /** Until `refreshEvenAtStart`, a frame of the board's earliest generation is not drawn, and the last picture stays. */
  skipStart(): void {
    this.#skipsStart = true;
  }

  /** Does as `refresh` does, and ends `skipStart`. It ends only with the new frame, or an old one could be drawn first. */
  async refreshEvenAtStart(): Promise<void> {
    await this.refresh().finally(() => (this.#skipsStart = false));
    this.#paint();
  }

  restyle(): void {
    if (this.#handle) this.#sendAppearance(this.#handle);
  }

  /** Follows the canvas's size and whether it can be seen, while it is in a document. */
  watch(): void {
    const { canvas } = this.surface;
    const resized = new ResizeObserver(([entry]) => {
      this.surface.measure(entry.devicePixelContentBoxSize?.[0]);
      if (this.shown) this.show(this.shown.scene);
      this.restyle();
    });
    const exact = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
    resized.observe(canvas, { box: exact ? "device-pixel-content-box" : "content-box" });
    const scrolled = new IntersectionObserver((entries) => {
      this.#onScreen = entries[entries.length - 1].isIntersecting;
      this.#tellVisibility();
    });
    scrolled.observe(canvas);
    const tell = (): void => this.#tellVisibility();
    document.addEventListener("visibilitychange", tell);
    this.#unwatch = () => {
      resized.disconnect();
      scrolled.disconnect();
      document.removeEventListener("visibilitychange", tell);
    };
  }

  unwatch(): void {
    this.#unwatch?.();
    this.#tellVisibility();
  }

  close(): void {
    this.#handle?.close();
    this.#handle = undefined;
  }

  /** Tells an engine how the board is to look. */
  #sendAppearance(handle: Handle): void {
    const { surface } = this;
    const tell = <C extends Command>(command: C, ...args: Args<C>): void =>
      this.report(handle.call(command, args), handle);
    surface.readTheme();
    tell("resize", surface.canvas.width, surface.canvas.height, devicePixelRatio);
    tell("setTheme", surface.theme);
    if (this.fillsPage) return;
    tell("setStateColours", surface.stateColours);
    tell("setAnnotations", ...packAnnotations(this.annotations, (text) => surface.colourOf(text)));
    if (this.options) tell("setOptions", ...this.options);
  }

  #tellVisibility(): void {
    if (this.#handle) this.send("setVisible", this.#onScreen && this.surface.canvas.isConnected && !document.hidden);
  }

  #shareRules(handle: Handle): void {
    for (const [name, text] of this.#isFull || handle !== this.#handle ? sharedRules() : []) {
      if (this.#defined.get(name) !== text) this.report(handle.call("defineRule", [text]));
      this.#defined.set(name, text);
    }
  }

  /** Tries a job on a copy of the board in the full engine, which takes this one's place if it succeeds. */
  async #tryOnFull<C extends Command>(command: C, args: Args<C>, reason?: Failure): Promise<unknown> {
    const [embed, full] = [this.#open(), (this.#trial = this.#connect(true))];
    try {
      await full.call("cancel", []).catch((cause: Error) => {
        throw reason ? Object.assign(reason, { message: `${reason.message}. ${cause.message}`, cause }) : cause;
      });
      this.#shareRules(full);
      this.#sendAppearance(full);
      const frame = await embed.frame();
      this.#receive(frame);
      await full.call("setSpeed", [frame.speed]);
      if (command !== "load") {
        if (!(await full.run("load", [sourceBytes(await embed.call("toText", []))]))) return;
        const view = await embed.call("view", []);
        if (view) await full.call("setView", [view]);
      }
      const answer = full === this.#trial ? await full.run(command, args) : undefined;
      if (!answer) return;
      embed.close();
      [this.#isFull, this.#trial] = [true, undefined];
      this.#adopt(full);
      this.setRunning(this.running);
      return answer;
    } finally {
      this.#trial = undefined;
      if (full !== this.#handle) full.close();
    }
  }

  #connect(isFull: boolean): Handle {
    this.#defined.clear();
    const handle = new Handle(isFull, this.memoryLimit, this.fillsPage, (error) => {
      if (handle !== this.#handle) return;
      [this.#handle, this.running] = [undefined, false];
      this.emit("loss", error);
    });
    return handle;
  }

  #open(): Handle {
    return this.#handle ?? this.#adopt(this.#connect(this.#isFull));
  }

  #adopt(handle: Handle): Handle {
    [this.#handle, this.#runningSetAt, this.#status] = [handle, 0, undefined];
    this.surface.measure();
    this.restyle();
    this.#tellVisibility();
    this.report(this.#showFrames(handle));
    return handle;
  }

  /**
   * Draws each new frame. The engine answers only when there is one, so this does nothing while the board is paused.
   */
  async #showFrames(handle: Handle): Promise<void> {
    while (handle === this.#handle) {
      const frame = await handle.nextFrame();
      if (!frame || handle !== this.#handle) return;
      this.#receive(frame);
      await new Promise(requestAnimationFrame);
      this.#paint();
    }
  }

  /**
   * Takes in a frame. A later one may replace it before it is drawn, so what a frame carries only once is read here.
   */
  #receive(frame: Frame): void {
    if (this.#latest !== this.shown) this.#latest?.scene.picture?.close();
    this.#latest = frame;
    this.rule = frame.rule ?? this.rule;
    if (!IS_EMBED_BUILD) {
      if (frame.statusChanges) this.#status = { ...this.#status, ...(JSON.parse(frame.statusChanges) as object) };
      frame.status = this.#status;
    }
    if (frame.commandsReceived >= this.#runningSetAt) this.running = frame.running;
    if (frame.failure)
      this.emit("failure", Object.assign(new Error(frame.failure.message), { kind: frame.failure.kind }));
  }

  /** Puts a scene on the screen. A backdrop replaces this with a cheaper way. */
  show = (scene: Frame["scene"]): void => this.surface.paint(scene);

  #paint(): void {
    if (this.#skipsStart && this.#latest?.generation === this.#latest?.earliest) return;
    if (!this.#latest || this.#latest === this.shown) return;
    this.shown?.scene.picture?.close();
    this.shown = this.#latest;
    this.show(this.shown.scene);
    this.emit("frame", this.shown);
  }
}
