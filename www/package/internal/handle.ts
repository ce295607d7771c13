// One board in the engine, seen from the page.
import { Connection } from "./connection.js";
import type { Engine } from "./engine.js";
import type { Args, Command, Frame, Result } from "./host.js";

let lastId = 0;

export class Handle {
  /** How many commands have been sent. */
  sent = 0;
  readonly #id = ++lastId;
  readonly #connection: Connection;
  readonly #unanswered = new Set<(error: Error) => void>();
  readonly #lose: (error: Error) => void;

  constructor(isFull: boolean, memoryLimit: number, hasEditor: boolean, onLoss: (error: Error) => void) {
    this.#lose = (error) => {
      for (const reject of this.#unanswered) reject(error);
      onLoss(error);
    };
    this.#connection = Connection.join(isFull, this.#lose);
    // Whatever fails here fails again, and is reported, for the first command.
    this.#request((engine) => engine.open(this.#id, memoryLimit, hasEditor)).catch(() => {});
  }

  call<C extends Command>(command: C, args: Args<C>): Promise<Result<C>> {
    this.sent++;
    return this.#request((engine) => engine.call(this.#id, command, args) as Result<C>);
  }

  run<C extends Command>(command: C, args: Args<C>): Promise<unknown> {
    this.sent++;
    return this.#request((engine) => engine.run(this.#id, command, args));
  }

  frame(): Promise<Frame> {
    return this.#request((engine) => engine.frame(this.#id));
  }

  nextFrame(): Promise<Frame | undefined> {
    return this.#request((engine) => engine.nextFrame(this.#id));
  }

  close(): void {
    const leave = (): void => this.#connection.leave(this.#lose);
    this.#request((engine) => engine.close(this.#id)).then(leave, leave);
  }

  /** Requests reach the engine in the order that they were made. */
  #request<T>(ask: (engine: Engine) => T | Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      this.#unanswered.add(reject);
      this.#connection.engine
        .then(ask)
        .then(resolve, (error: Error) => (error.name === "RuntimeError" ? this.#connection.fail(error) : reject(error)))
        .finally(() => this.#unanswered.delete(reject));
    });
  }
}
