// A connection to an engine, which the boards of a page share.
//
// A board from element.js starts on the embed engine, and any other board on the full engine.
import { type Engine, start } from "./engine.js";

/** The milliseconds after which a worker that has no boards is ended. */
const IDLE_TIMEOUT = 1000;

async function startFull(): ReturnType<typeof start> {
  if (!IS_EMBED_BUILD) return start();
  const full = await import("./whole.js").catch((cause: unknown) => {
    throw new Error("The part of Lifeboard that reads more patterns and rules could not be fetched", { cause });
  });
  if (full.protocol !== PROTOCOL) throw new Error("Lifeboard has been updated. Reload the page to see this pattern");
  return full.start();
}

/** The open connections. The key tells whether the engine is the full one. */
const current = new Map<boolean, Connection>();

export class Connection {
  readonly engine: Promise<Engine>;
  readonly #isFull: boolean;
  /** For each board, the function that tells it that the engine is gone. */
  readonly #users = new Set<(error: Error) => void>();
  #worker: Worker | undefined;
  #idle: ReturnType<typeof setTimeout> | undefined;

  constructor(isFull: boolean) {
    this.#isFull = isFull;
    this.engine = (isFull ? startFull() : start()).then(({ engine, worker, lock }) => {
      this.#worker = worker;
      if (worker) worker.onerror = (event) => this.fail(event.message);
      if (lock) void navigator.locks.request(lock, () => this.fail());
      return engine;
    });
  }

  static join(isFull: boolean, onLoss: (error: Error) => void): Connection {
    const connection = current.get(isFull) ?? new Connection(isFull);
    current.set(isFull, connection);
    clearTimeout(connection.#idle);
    connection.#users.add(onLoss);
    return connection;
  }

  leave(onLoss: (error: Error) => void): void {
    if (this.#users.delete(onLoss) && this.#users.size === 0) this.#idle = setTimeout(() => this.#end(), IDLE_TIMEOUT);
  }

  /** Ends the connection and all its boards, since after a wasm trap the engine's memory cannot be trusted. */
  fail(cause?: unknown): void {
    const users = [...this.#users];
    this.#end();
    for (const onLoss of users) onLoss(new Error("The engine stopped unexpectedly", { cause }));
  }

  #end(): void {
    if (current.get(this.#isFull) === this) current.delete(this.#isFull);
    this.#users.clear();
    this.#worker?.terminate();
  }
}
