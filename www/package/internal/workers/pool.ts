// Deals numbered pieces of work out to threads. The soup search and experiments both run on it.
import { checkNumber } from "../checks.js";
import { compile } from "../wasm.js";
import type { Batches, Span, Task } from "./jobs.js";
import { cores, ownThread, type Thread, workerThread } from "./threads.js";

export const MOST_WORKERS = 1024;
/**
 * The number of pieces in a thread's first job. Later jobs follow its speed, and pieces that it has no time for are
 * queued again.
 */
const FIRST_JOB = 32;
/** The pool gives up when one worker after another has died this often with nothing done. */
const MOST_DEATHS = 3;

export interface PoolOptions {
  /** The number of cores unless given. 0 is the calling thread. */
  workers?: number;
  /** Ends the work at once. */
  signal?: AbortSignal;
}

/** Does the pieces of a task that are in `spans`, in any order, and gives each batch of results to `onBatch`. */
export async function deal<T extends Task>(
  task: T,
  spans: Span[],
  onBatch: (job: Span, batch: Batches[T["kind"]]) => void,
  { workers = cores(), signal }: PoolOptions,
): Promise<void> {
  checkNumber(workers, "The number of workers", MOST_WORKERS);
  const module = await compile();
  const [queue, threads] = [[...spans], new Set<Thread>()];
  let isOver = Boolean(signal?.aborted);

  const stop = (): void => {
    isOver = true;
    for (const thread of threads) thread.end();
  };
  const giveBack = (job: Span, done: number): void => {
    if (done < job.count) queue.unshift({ first: job.first + done, count: job.count - done });
  };
  const take = (most: number): Span | undefined => {
    const next = isOver ? undefined : queue.shift();
    if (!next) return undefined;
    // Jobs shrink towards the end, so that the workers finish together.
    const count = Math.min(most, Math.ceil(next.count / (queue.length ? 1 : workers || 1)));
    giveBack(next, count);
    return { first: next.first, count };
  };
  const feedThread = async (): Promise<void> => {
    let thread: Thread | undefined;
    for (let job, size = FIRST_JOB, deaths = 0; (job = take(size));) {
      threads.add((thread ??= workers ? workerThread(module) : ownThread()));
      const reply = await thread.ask({ ...job, task });
      if (isOver) return;
      if ("refusal" in reply) throw Object.assign(new Error(reply.refusal.message), reply.refusal);
      giveBack(job, "batch" in reply ? reply.batch.count : 0);
      if ("batch" in reply) {
        [size, deaths] = [reply.batch.count * (reply.batch.count < job.count ? 1 : 2), 0];
        onBatch(job, reply.batch as Batches[T["kind"]]);
      } else {
        if (++deaths === MOST_DEATHS) throw new Error(`A worker keeps failing. ${reply.crash}`);
        thread.end();
        threads.delete(thread);
        thread = undefined;
      }
    }
  };

  signal?.addEventListener("abort", stop);
  try {
    await Promise.all(Array.from({ length: workers || 1 }, feedThread));
  } finally {
    signal?.removeEventListener("abort", stop);
    stop();
  }
}
