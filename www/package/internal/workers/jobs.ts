// What a thread of the pool does, be it a worker or the caller's own.
import { type Batch, defineRule, type Design, Experiment, Searcher, type TrialResult } from "#bindings";

/** Some numbered pieces of work: soups or trials. */
export interface Span {
  first: number;
  count: number;
}

export type Task =
  | { kind: "soups"; rule: string; symmetry: string; seed: string }
  | { kind: "trials"; design: Design; ruleFiles: string[] };

/** What each kind of task gives for a job. `count` is how many pieces, from the first, were done. */
export interface Batches {
  soups: Batch;
  trials: { count: number; results: TrialResult[] };
}

/** A job stops early once it has taken `milliseconds`, but does at least one piece. */
export type Job = Span & { task: Task; milliseconds: number };

/**
 * A worker is sent the engine, and then jobs. It answers each job, and ends at any failure other than a refusal. During a
 * long piece of work it sends "working" now and then.
 */
export type Request = { module: WebAssembly.Module; release: string } | Job;
export type Reply =
  { batch: Batches[Task["kind"]] } | { refusal: { message: string; kind: string } } | { crash: string };

/** The searcher of the last job. It is kept for the next one, since it caches the objects that it has identified. */
let latest: { rule: string; searcher: Searcher } | undefined;

function searcherFor(rule: string): Searcher {
  if (latest?.rule !== rule) {
    const searcher = new Searcher(rule);
    latest?.searcher.free();
    latest = { rule, searcher };
  }
  return latest.searcher;
}

/** Does a job. It yields whenever one piece of it has taken another `milliseconds`. */
export function* work({ task, first, count, milliseconds }: Job): Generator<void, Batches[Task["kind"]]> {
  if (task.kind === "soups") return searcherFor(task.rule).search(task.symmetry, task.seed, first, count, milliseconds);
  task.ruleFiles.forEach((text) => defineRule(text));
  const [experiment, results, start] = [new Experiment(task.design), [] as TrialResult[], performance.now()];
  try {
    for (let yieldedAt = start; results.length < count;) {
      const result = experiment.work(first + results.length);
      if (result) results.push(result);
      if (performance.now() - yieldedAt < milliseconds) continue;
      if (result) break;
      yield;
      yieldedAt = performance.now();
    }
  } finally {
    experiment.free();
  }
  return { count: results.length, results };
}
