// Runs every board of a page, in a worker or else on the page's own thread.
import initBindings, { Board, type Frame as RawFrame, type Scene as RawScene } from "#bindings";
import { transfer } from "comlink";
import { paint, type Scene } from "./painter.js";

/** The commands of a board are the methods of the Rust type. */
export type Command = Exclude<keyof Board, symbol | "free" | "work" | "frame">;
export type Args<C extends Command> = Parameters<Board[C]>;
export type Result<C extends Command> = ReturnType<Board[C]>;

export type Frame = Omit<RawFrame, "scene"> & {
  scene: Scene;
  /** How many commands the board had heard when this was drawn. */
  heard: number;
};

interface Job {
  start: () => void;
  resolve: (answer: unknown) => void;
  reject: (error: unknown) => void;
}

interface Guest {
  board: Board;
  hasWorkbench: boolean;
  heard: number;
  /** When it next wants to work, and when it may next be drawn. */
  workAt: number;
  drawAt: number;
  /** The first is under way. */
  jobs: Job[];
  watcher?: (frame: Frame | undefined) => void;
}

let easel: OffscreenCanvasRenderingContext2D | null | undefined;

/** It stays off the graphics card, which may lose it. */
function easelOf(width: number, height: number): OffscreenCanvasRenderingContext2D {
  easel ??= new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  if (!easel) throw new Error("This browser cannot draw on a canvas");
  Object.assign(easel.canvas, { width, height });
  return easel;
}

/** The picture is made here, so that the page's thread has only to draw it. */
function withPicture({ dots, ...scene }: RawScene): Scene {
  if (scene.columns === 0) return { ...scene, picture: undefined };
  const image = new ImageData(dots, scene.columns);
  const context = easelOf(image.width, image.height);
  context.putImageData(image, 0, 0);
  return { ...scene, picture: context.canvas.transferToImageBitmap() };
}

/** Paints the frame that a film is waiting for, if one is. */
function develop(board: Board): void {
  const shot = board.takeShot();
  if (!shot) return;
  const scene = withPicture(shot);
  const context = easelOf(scene.width, scene.height);
  paint(context, scene);
  scene.picture?.close();
  board.giveShot(new Uint8Array(context.getImageData(0, 0, scene.width, scene.height).data.buffer));
}

export class Host {
  readonly #guests = new Map<number, Guest>();
  readonly #slice: number;
  /** A message to oneself yields to other messages without the 4 ms that a timer may be held back. */
  readonly #soon = new MessageChannel();
  #pumpIsDue = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** `slice` is how many milliseconds it may work before it listens again. */
  constructor(slice: number) {
    this.#slice = slice;
    this.#soon.port1.onmessage = () => this.#pump();
  }

  /** After a redeploy, a cache may hold the worker of one release and the script of another. Each side checks. */
  async start(module: WebAssembly.Module, release: string): Promise<string> {
    if (release !== RELEASE) throw new Error("The worker is from another release");
    await initBindings({ module_or_path: module });
    return RELEASE;
  }

  open(id: number, memoryLimit: number, hasWorkbench: boolean): void {
    const board = hasWorkbench ? Board.withWorkbench(memoryLimit) : new Board(memoryLimit);
    this.#guests.set(id, { board, hasWorkbench, heard: 0, workAt: Infinity, drawAt: 0, jobs: [] });
  }

  close(id: number): void {
    const { board, jobs, watcher } = this.#guest(id);
    this.#guests.delete(id);
    for (const job of jobs) job.resolve(undefined);
    watcher?.(undefined);
    board.free();
  }

  call(id: number, command: Command, args: unknown[]): unknown {
    const guest = this.#guest(id);
    guest.heard++;
    guest.workAt = 0;
    this.#pumpSoon();
    const interruptions = guest.board.interruptions();
    const answer = (guest.board[command] as (...args: unknown[]) => unknown)(...args);
    if (guest.board.interruptions() !== interruptions) for (const job of guest.jobs.splice(1)) job.resolve(undefined);
    return answer;
  }

  /** Calls a command that starts a job, once earlier jobs are over, and gives what it comes to. */
  run(id: number, command: Command, args: unknown[]): Promise<unknown> {
    const guest = this.#guest(id);
    guest.heard++;
    return new Promise((resolve, reject) => {
      const start = (): void => void (guest.board[command] as (...args: unknown[]) => unknown)(...args);
      if (guest.jobs.push({ start, resolve, reject }) === 1) this.#startJobs(guest);
    });
  }

  /** The board as it is now. */
  frame(id: number): Frame {
    const [guest, start] = [this.#guest(id), performance.now()];
    const frame = guest.board.frame();
    const scene = withPicture(frame.scene);
    // Drawing gets at most a quarter of the time.
    guest.drawAt = start + 4 * (performance.now() - start);
    return transfer({ ...frame, scene, heard: guest.heard }, scene.picture ? [scene.picture] : []);
  }

  /** The board once it has changed, or `undefined` once it is closed. */
  nextFrame(id: number): Promise<Frame | undefined> {
    this.#pumpSoon();
    return new Promise((resolve) => (this.#guest(id).watcher = resolve));
  }

  #guest(id: number): Guest {
    const guest = this.#guests.get(id);
    if (!guest) throw new Error("The board is closed");
    return guest;
  }

  /** A job gets its first slice at once, so a short one is over before the next command is heard. */
  #startJobs(guest: Guest): void {
    while (guest.jobs.length > 0) {
      try {
        guest.jobs[0].start();
      } catch (error) {
        guest.jobs.shift()?.reject(error);
        continue;
      }
      if (guest.board.isBusy()) guest.board.work(1);
      if (!this.#finishJob(guest)) break;
    }
    guest.workAt = 0;
    this.#pumpSoon();
  }

  #finishJob({ board, hasWorkbench, jobs }: Guest): boolean {
    const job = board.isBusy() ? undefined : jobs.shift();
    try {
      job?.resolve(board.takeEnding() ? !hasWorkbench || board.takeFinding() : undefined);
    } catch (error) {
      job?.reject(error);
    }
    return job !== undefined;
  }

  #pumpSoon(): void {
    if (!this.#pumpIsDue) this.#soon.port2.postMessage(0);
    this.#pumpIsDue = true;
  }

  /** Boards take turns, and one that has worked goes to the back, so a heavy one starves none. */
  #pump(): void {
    this.#pumpIsDue = false;
    clearTimeout(this.#timer);
    const deadline = performance.now() + this.#slice;
    let next = Infinity;
    for (const [id, guest] of [...this.#guests]) {
      const now = performance.now();
      if (guest.workAt <= now && now < deadline) {
        guest.workAt = guest.board.work(deadline - now) + performance.now();
        if (!IS_EMBED_BUILD && guest.hasWorkbench && guest.jobs.length > 0) develop(guest.board);
        if (this.#finishJob(guest)) this.#startJobs(guest);
        this.#guests.delete(id);
        this.#guests.set(id, guest);
      }
      if (guest.watcher && guest.board.hasChanged()) {
        if (guest.drawAt > now) {
          next = Math.min(next, guest.drawAt);
        } else {
          guest.watcher(this.frame(id));
          guest.watcher = undefined;
        }
      }
      next = Math.min(next, guest.workAt);
    }
    const wait = next - performance.now();
    if (wait <= 0) this.#pumpSoon();
    else if (wait < Infinity) this.#timer = setTimeout(() => this.#pump(), Math.ceil(Math.min(wait, 60_000)));
  }
}
