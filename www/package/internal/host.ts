// Runs every board of a page, in a worker or else on the page's own thread.
import initBindings, { Board, type Frame as RawFrame, type Scene as RawScene } from "#bindings";
import { transfer } from "comlink";
import { paint, type Scene } from "./painter.js";

/** The commands of a board are the methods of the Rust type. */
export type Command = Exclude<keyof Board, symbol | "free" | "work" | "frame" | "takeEndings">;
export type Args<C extends Command> = Parameters<Board[C]>;
export type Result<C extends Command> = ReturnType<Board[C]>;

export type Frame = Omit<RawFrame, "scene"> & {
  scene: Scene;
  /** How many commands the board had received when this frame was made. */
  commandsReceived: number;
  /** The page's whole status, which the stage puts together from each frame's `statusChanges`. */
  status?: unknown;
};

interface Job {
  resolve: (answer: unknown) => void;
  reject: (error: unknown) => void;
}

interface HostedBoard {
  board: Board;
  commandsReceived: number;
  /** When the board next has work to do, and the earliest time at which it may next be drawn. */
  workAt: number;
  drawAt: number;
  /** The promises of the jobs that have not yet ended, by ticket. */
  jobs: Map<number, Job>;
  watcher?: (frame: Frame | undefined) => void;
}

let scratch: OffscreenCanvasRenderingContext2D | null | undefined;

/** A scratch canvas of the given size. It is kept off the graphics card, where its content could be lost. */
function scratchCanvas(width: number, height: number): OffscreenCanvasRenderingContext2D {
  scratch ??= new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  if (!scratch) throw new Error("This browser cannot draw on a canvas");
  Object.assign(scratch.canvas, { width, height });
  return scratch;
}

/** Turns a scene's dots into a bitmap. That is done in the host, so that the page's thread has only to draw it. */
function withPicture({ dots, ...scene }: RawScene): Scene {
  if (scene.columns === 0) return { ...scene, picture: undefined };
  const image = new ImageData(dots, scene.columns);
  const context = scratchCanvas(image.width, image.height);
  context.putImageData(image, 0, 0);
  return { ...scene, picture: context.canvas.transferToImageBitmap() };
}

/** Paints one frame of a film, and gives its RGBA pixels. */
function pixelsOf(raw: RawScene): Uint8Array {
  const scene = withPicture(raw);
  const context = scratchCanvas(scene.width, scene.height);
  paint(context, scene);
  scene.picture?.close();
  return new Uint8Array(context.getImageData(0, 0, scene.width, scene.height).data.buffer);
}

/** Settles the promises of the jobs that have ended. One that was cancelled resolves to `undefined`. */
function settleJobs({ board, jobs }: HostedBoard): void {
  for (const { ticket, result, failure } of board.takeEndings()) {
    if (failure) jobs.get(ticket)?.reject(failure);
    else jobs.get(ticket)?.resolve(result);
    jobs.delete(ticket);
  }
}

export class Host {
  readonly #boards = new Map<number, HostedBoard>();
  readonly #slice: number;
  /** A message to oneself yields to other messages without the 4 ms that a timer may be held back. */
  readonly #soon = new MessageChannel();
  #isRunDue = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** `slice` is how many milliseconds the host may work before it yields to incoming messages. */
  constructor(slice: number) {
    this.#slice = slice;
    this.#soon.port1.onmessage = () => this.#runBoards();
  }

  /** Starts the engine. A cache may hold the worker of one release and the script of another, so each side checks. */
  async start(module: WebAssembly.Module, release: string): Promise<string> {
    if (release !== RELEASE) throw new Error("The worker is from another release");
    await initBindings({ module_or_path: module });
    return RELEASE;
  }

  open(id: number, memoryLimit: number, hasEditor: boolean): void {
    const board =
      !IS_EMBED_BUILD && hasEditor
        ? Board.withEditor(memoryLimit, crypto.getRandomValues(new BigUint64Array(1))[0], pixelsOf)
        : new Board(memoryLimit);
    this.#boards.set(id, { board, commandsReceived: 0, workAt: Infinity, drawAt: 0, jobs: new Map() });
  }

  close(id: number): void {
    const { board, jobs, watcher } = this.#hosted(id);
    this.#boards.delete(id);
    for (const job of jobs.values()) job.resolve(undefined);
    watcher?.(undefined);
    board.free();
  }

  call(id: number, command: Command, args: unknown[]): unknown {
    const hosted = this.#hosted(id);
    const answer = this.#apply(hosted, command, args);
    settleJobs(hosted);
    return answer;
  }

  /** Calls a command that may start a job. Resolves to the job's result, or to `true` if there was no job. */
  run(id: number, command: Command, args: unknown[]): Promise<unknown> {
    const hosted = this.#hosted(id);
    return new Promise((resolve, reject) => {
      const ticket = this.#apply(hosted, command, args) as number | undefined;
      if (ticket === undefined) {
        resolve(true);
      } else {
        hosted.jobs.set(ticket, { resolve, reject });
        // A job gets its first slice at once, so a short one is over before the next command arrives.
        hosted.board.work(1);
      }
      settleJobs(hosted);
    });
  }

  /** A frame of the board as it is now. */
  frame(id: number): Frame {
    const [hosted, start] = [this.#hosted(id), performance.now()];
    const frame = hosted.board.frame();
    const scene = withPicture(frame.scene);
    // Drawing gets at most a quarter of the time.
    hosted.drawAt = start + 4 * (performance.now() - start);
    return transfer(
      { ...frame, scene, commandsReceived: hosted.commandsReceived },
      scene.picture ? [scene.picture] : [],
    );
  }

  /** Resolves to a frame once the board has changed, or to `undefined` once it is closed. */
  nextFrame(id: number): Promise<Frame | undefined> {
    this.#runSoon();
    return new Promise((resolve) => (this.#hosted(id).watcher = resolve));
  }

  #hosted(id: number): HostedBoard {
    const hosted = this.#boards.get(id);
    if (!hosted) throw new Error("The board is closed");
    return hosted;
  }

  #apply(hosted: HostedBoard, command: Command, args: unknown[]): unknown {
    hosted.commandsReceived++;
    hosted.workAt = 0;
    this.#runSoon();
    return (hosted.board[command] as (...args: unknown[]) => unknown)(...args);
  }

  #runSoon(): void {
    if (!this.#isRunDue) this.#soon.port2.postMessage(0);
    this.#isRunDue = true;
  }

  /**
   * Gives the boards their turns. One that has worked goes to the back of the queue, so a heavy board starves no other.
   */
  #runBoards(): void {
    this.#isRunDue = false;
    clearTimeout(this.#timer);
    const deadline = performance.now() + this.#slice;
    let next = Infinity;
    for (const [id, hosted] of [...this.#boards]) {
      const now = performance.now();
      if (hosted.workAt <= now && now < deadline) {
        hosted.workAt = hosted.board.work(deadline - now) + performance.now();
        settleJobs(hosted);
        this.#boards.delete(id);
        this.#boards.set(id, hosted);
      }
      if (hosted.watcher && hosted.board.hasChanged()) {
        if (hosted.drawAt > now) {
          next = Math.min(next, hosted.drawAt);
        } else {
          hosted.watcher(this.frame(id));
          hosted.watcher = undefined;
        }
      }
      next = Math.min(next, hosted.workAt);
    }
    const wait = next - performance.now();
    if (wait <= 0) this.#runSoon();
    else if (wait < Infinity) this.#timer = setTimeout(() => this.#runBoards(), Math.ceil(Math.min(wait, 60_000)));
  }
}
