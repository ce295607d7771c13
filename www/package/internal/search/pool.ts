// Deals a range of soups out to threads, and adds what they find to a haul.
import { soupRle, Universe } from "#bindings";
import { compile, instantiate } from "../wasm.js";
import { Haul, type Range } from "./haul.js";
import { cores, ownThread, type Thread, workerThread } from "./threads.js";

const MOST_WORKERS = 1024;
/**
 * The number of soups in a thread's first job. Later jobs follow its speed, and soups that it has no time for are
 * queued again.
 */
const FIRST_JOB = 32;
/** A search gives up when one worker after another has died this often with nothing done. */
const MOST_DEATHS = 3;

export interface Options {
  workers?: number;
  /** Ends the search at once, with the haul holding what has been done. */
  signal?: AbortSignal;
  onBatch?: () => void;
}

export function checkText(value: unknown, what: string): void {
  if (typeof value !== "string") throw new TypeError(`${what} must be a string`);
}

export function checkNumber(value: number, what: string, most = Number.MAX_SAFE_INTEGER): void {
  if (!Number.isInteger(value) || value < 0 || value > most)
    throw new RangeError(`${what} must be a whole number from 0 to ${most}`);
}

/**
 * Makes an empty haul, after checking the symmetry and spelling the rule canonically, so that hauls can be compared.
 */
export async function emptyHaul(rule: string, symmetry: string): Promise<Haul> {
  checkText(rule, "The rule");
  checkText(symmetry, "The symmetry");
  await instantiate();
  soupRle(symmetry, "", 0, rule);
  const universe = new Universe(rule);
  const haul = new Haul(universe.rule(), symmetry);
  universe.free();
  return haul;
}

/** Searches the soups of `range` that the haul lacks. */
export async function fill(haul: Haul, range: Range, { workers = cores(), signal, onBatch }: Options): Promise<void> {
  checkText(range.seed, "The seed");
  checkNumber(range.first, "The first soup");
  checkNumber(range.count, "The count", Number.MAX_SAFE_INTEGER - range.first);
  checkNumber(workers, "The number of workers", MOST_WORKERS);
  const module = await compile();
  const [queue, threads] = [haul.missing(range), new Set<Thread>()];
  let isOver = Boolean(signal?.aborted);

  const stop = (): void => {
    isOver = true;
    for (const thread of threads) thread.end();
  };
  const giveBack = (job: Range, done: number): void => {
    if (done < job.count) queue.unshift({ ...job, first: job.first + done, count: job.count - done });
  };
  const take = (most: number): Range | undefined => {
    const next = isOver ? undefined : queue.shift();
    if (!next) return undefined;
    // Jobs shrink towards the end, so that the workers finish together.
    const count = Math.min(most, Math.ceil(next.count / (queue.length ? 1 : workers || 1)));
    giveBack(next, count);
    return { ...next, count };
  };
  const feedThread = async (): Promise<void> => {
    let thread: Thread | undefined;
    for (let job, size = FIRST_JOB, deaths = 0; (job = take(size));) {
      threads.add((thread ??= workers ? workerThread(module) : ownThread()));
      const reply = await thread.ask({ ...job, rule: haul.rule, symmetry: haul.symmetry });
      if (isOver) return;
      if ("refusal" in reply) throw Object.assign(new Error(reply.refusal.message), reply.refusal);
      giveBack(job, "batch" in reply ? reply.batch.count : 0);
      if ("batch" in reply) {
        [size, deaths] = [reply.batch.count * (reply.batch.count < job.count ? 1 : 2), 0];
        haul.addBatch(job, reply.batch);
        onBatch?.();
      } else {
        if (++deaths === MOST_DEATHS) throw new Error(`A search worker keeps failing. ${reply.crash}`);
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
