// What a searching thread does, be it a worker or the caller's own.
import { type Batch, Searcher } from "#bindings";
import type { Range } from "./haul.js";

export interface Job extends Range {
  rule: string;
  symmetry: string;
  /** The job stops early once it has taken this long. */
  milliseconds: number;
}

/**
 * A worker is sent the engine, and then jobs. It answers each job, and ends at any failure other than a refused rule.
 */
export type Request = { module: WebAssembly.Module; release: string } | Job;
export type Reply = { batch: Batch } | { refusal: { message: string; kind: string } } | { crash: string };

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

export function work({ rule, symmetry, seed, first, count, milliseconds }: Job): Batch {
  return searcherFor(rule).search(symmetry, seed, first, count, milliseconds);
}
