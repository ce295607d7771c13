// When a <life-board> has a board in the engine, and the order in which things happen to it.
//
// It gets one when it is connected or a method is called. Once it is out of the document and idle,
// its cells are *parked* as text and the board is closed, since nothing says when it is thrown away.
import { type Attributes, prefersReducedMotion } from "./attributes.js";
import type { Shadow } from "./shadow.js";
import { sourceBytes } from "./source.js";
import type { Stage } from "./stage.js";

const EMPTY = "x = 0, y = 0";

export class Lifecycle {
  readonly ready: Promise<void>;

  readonly #element: HTMLElement;
  readonly #attributes: Attributes;
  readonly #stage: Stage;
  readonly #shadow: Shadow;
  #settleReady: (outcome: Promise<void>) => void = () => {};
  /** Loads and method calls take effect one after another. */
  #queue: Promise<unknown> = Promise.resolve();
  #pending = 0;
  /** Stops the load of a pattern that the attributes no longer ask for. */
  #loading: AbortController | undefined;
  /** The `Attributes.signature` of the pattern that was last asked for, and whether that pattern failed to load. */
  #signature: string | undefined;
  #loadFailed = false;
  #pauses = 0;
  #parked: string | undefined;
  /** Puts the pattern that was last loaded on the board again. */
  #loadAgain: (() => Promise<unknown>) | undefined;
  /** What `play` or `pause` asked for while the board was closed or loading. */
  #wantsToRun: boolean | undefined;
  /** The last task in the queue, if it is a reset that has not yet ended. */
  #lastReset: { isFollowedByStep: boolean } | undefined;

  constructor(element: HTMLElement, attributes: Attributes, stage: Stage, shadow: Shadow) {
    [this.#element, this.#attributes, this.#stage, this.#shadow] = [element, attributes, stage, shadow];
    this.ready = new Promise((resolve) => (this.#settleReady = resolve));
    this.ready.catch(() => {});
    stage.on("failure", (error) => this.fail(error));
    stage.on("loss", (error) => this.fail(error));
    stage.on("reset", () => this.#startOver());
  }

  get hasBegun(): boolean {
    return this.#loading !== undefined;
  }

  get running(): boolean {
    return this.#wantsToRun ?? this.#stage.running;
  }

  set running(running: boolean) {
    if (!running) this.#pauses++;
    if (this.#stage.isOpen && this.#wantsToRun === undefined) this.#stage.setRunning(running);
    else this.#wantsToRun = running;
  }

  /** Makes sure that the engine has a board, and that it has loaded the pattern that the attributes now ask for. */
  open(): void {
    if (this.#signature !== this.#attributes.signature) this.#reload();
    else if (!this.#stage.isOpen && this.#pending === 0) this.#reload(this.#parked);
  }

  enqueue<T>(task: () => Promise<T>): Promise<T> {
    this.open();
    return this.#chain(task);
  }

  /** Queues a change to the board, and resolves once it is drawn. */
  change(task: () => Promise<unknown>): Promise<void> {
    return this.enqueue(() => task().then(() => this.#stage.refresh()));
  }

  /** Queues a step. A pause ends a long step, even if it comes while the step is still waiting its turn. */
  step(generations: number | bigint): Promise<void> {
    const pauses = this.#pauses;
    if (this.#lastReset) this.#lastReset.isFollowedByStep = true;
    return this.enqueue(async () => {
      const done = this.#stage.start("step", generations);
      if (pauses !== this.#pauses) this.#stage.cancel();
      await done.finally(() => this.#stage.refreshEvenAtStart());
    });
  }

  /** Applies a change to one of the attributes that say how the pattern is shown. */
  applyOption(name: string): void {
    this.#attempt(async () => {
      let wrong: Error | undefined;
      this.#stage.options = this.#attributes.options((error, about) => about === name && (wrong = error));
      this.#stage.restyle();
      if (name === "speed" || name === "backdrop") await this.#applySpeed();
      if (wrong) throw wrong;
      if (name === "backdrop" && this.#attributes.isBareBackdrop) await this.#fillIfEmpty();
    });
  }

  /** Gives a board that has become a backdrop its soup, unless it has cells already. */
  async #fillIfEmpty(): Promise<void> {
    await this.#stage.refresh();
    if (this.#loading && this.#stage.shown?.population === 0n) await this.#loadAttributes(this.#loading.signal);
  }

  /** Applies a change to `seed`, which matters only to a soup. */
  changeSeed(): void {
    if (this.#attributes.isBareBackdrop) this.#reload();
    else this.open();
  }

  /** Applies a change to `rule`. If the attribute is gone, or the last load failed, the pattern is loaded again. */
  changeRule(): void {
    const [{ rule }, stage] = [this.#attributes, this.#stage];
    if (!rule || this.#loadFailed) return this.#reload();
    const [board = ""] = /:.*/.exec(rule) ?? [];
    this.#attempt(async () => {
      // Loading the cells again centres them on a new board.
      if (stage.rule.endsWith(board) || this.#attributes.isBackdrop) await stage.run("setRule", rule);
      else await stage.run("load", sourceBytes(await stage.ask("serialize", "rle")), rule, true);
    });
  }

  /** Loads a pattern that the page's code gives. It replaces the error of a pattern that failed to load. */
  load(source: string | Uint8Array): Promise<void> {
    const pauses = this.#pauses;
    return this.enqueue(async () => {
      const [bytes, { rule }] = [sourceBytes(source).slice(), this.#attributes];
      const load = (): Promise<unknown> =>
        this.#stage.run("load", bytes, this.#attributes.rule, this.#attributes.rule !== rule);
      if (await load()) this.#loadAgain = load;
      [this.#shadow.message, this.#loadFailed] = ["", false];
      await this.#applyScript(pauses);
    });
  }

  /** Queues a reset. If a step is queued straight after it, the start is not drawn on the way, which would be a flash. */
  reset(): Promise<void> {
    const reset = { isFollowedByStep: false };
    const done = this.enqueue(async () => {
      this.#stage.skipStart();
      try {
        await this.#loadAgain?.();
      } finally {
        if (this.#lastReset === reset) this.#lastReset = undefined;
        if (!reset.isFollowedByStep) await this.#stage.refreshEvenAtStart();
      }
    });
    this.#lastReset = reset;
    return done;
  }

  /** Resets the board for the visitor, which unlike `reset()` also restores the speed. */
  #startOver(): void {
    this.#attempt(async () => {
      try {
        await this.#applySpeed();
      } finally {
        await this.#loadAgain?.();
      }
    });
  }

  /** Shows the script's notice, and obeys its AUTOSTART unless the board has been paused since it was asked to load. */
  async #applyScript(pauses: number): Promise<void> {
    this.#shadow.notice = (await this.#stage.ask("scriptNotice")) ?? "";
    const mayStart = this.#attributes.leavesStartToScript && pauses === this.#pauses && !prefersReducedMotion();
    if (mayStart && (await this.#stage.ask("autostarts"))) this.#stage.setRunning(true);
  }

  /** Queues a task that nobody waits for. Its failure becomes an `error` event. */
  #attempt(task: () => Promise<unknown>): void {
    this.enqueue(task).then(
      () => this.#loadFailed || (this.#shadow.message = ""),
      (error: Error) => this.fail(error),
    );
  }

  /** Loads `parked`, or else what the attributes ask for. */
  #reload(parked?: string): void {
    const [stage, isFirst] = [this.#stage, !this.hasBegun];
    this.#wantsToRun ??= isFirst ? this.#attributes.autoplays : stage.running;
    this.#loading?.abort();
    const { signal } = (this.#loading = new AbortController());
    if (stage.isOpen) stage.cancel();
    [this.#parked, this.#signature] = [undefined, this.#attributes.signature];
    const [wasRunning, pauses] = [stage.running, isFirst ? 0 : this.#pauses];

    const loaded = this.#chain(async () => {
      // While the page is being parsed, the element's text may not be all there.
      if (document.readyState === "loading")
        await new Promise((parsed) => addEventListener("DOMContentLoaded", parsed, { once: true }));
      if (signal.aborted) return;
      this.#shadow.message = "";
      if (!stage.isOpen) {
        stage.options = this.#attributes.options((error) => this.fail(error));
        // The first command opens the board, and fails only if the engine cannot start.
        await stage.ask("cancel");
        await this.#applySpeed().catch((error: Error) => this.fail(error));
      }
      this.#loadFailed = false;
      try {
        await (parked === undefined ? this.#loadAttributes(signal) : stage.run("load", sourceBytes(parked)));
      } catch (error) {
        if (signal.aborted) return;
        this.#loadFailed = true;
        this.fail(error as Error);
      }
      if (signal.aborted) return;
      // The visitor may have pressed Play meanwhile.
      stage.setRunning(stage.running === wasRunning ? (this.#wantsToRun ?? false) : stage.running);
      this.#wantsToRun = undefined;
      if (parked === undefined && !this.#loadFailed) await this.#applyScript(pauses);
    });
    loaded.then(
      () => signal.aborted || this.#settleReady(loaded),
      (error: Error) => (this.fail(error), this.#settleReady(loaded)),
    );
  }

  parkIfUnused(): void {
    if (this.#element.isConnected || this.#pending > 0 || !this.#stage.isOpen) return;
    void this.#chain(async () => {
      const parked = await this.#stage.ask("toText").catch(() => undefined);
      if (this.#element.isConnected || this.#pending > 1) return;
      // A board that failed to load has nothing worth keeping, and will read its attributes again.
      [this.#parked, this.#wantsToRun] = [this.#loadFailed ? undefined : parked, this.running];
      this.#stage.close();
    });
  }

  async #applySpeed(): Promise<void> {
    await this.#stage.ask("setSpeed", this.#attributes.speed);
  }

  async #loadAttributes(signal: AbortSignal): Promise<void> {
    const pattern = await this.#attributes.pattern(signal);
    const { density } = this.#attributes;
    // The page opens its own first board, which must have nothing before it to undo to.
    if (!pattern && density === undefined && this.#stage.fillsPage) return this.#stage.refresh();
    const { seed } = this.#attributes;
    const load = async (): Promise<void> => {
      await this.#stage.run("load", pattern ?? sourceBytes(EMPTY), this.#attributes.rule, true);
      if (density !== undefined) await this.#stage.run("fillAtRandom", density, seed, true);
    };
    await load();
    this.#loadAgain = load;
  }

  #chain<T>(task: () => Promise<T>): Promise<T> {
    this.#pending++;
    this.#lastReset = undefined;
    const done = this.#queue.then(task);
    this.#queue = done.catch(() => {}).then(() => (this.#pending--, this.parkIfUnused()));
    return done;
  }

  fail(error: Error): void {
    if (this.#shadow.message === error.message) return;
    if (!this.#stage.fillsPage) this.#shadow.message = error.message;
    this.#element.dispatchEvent(new ErrorEvent("error", { error, message: error.message }));
  }
}
