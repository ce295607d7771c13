// The threads that jobs are given to: a browser's workers, Node's, or the caller's own.
import { type Job, type Reply, type Request, work } from "./jobs.js";
import { fromNode } from "./node.js";

/** The milliseconds after which a worker is taken for dead, since a browser may end one without a word. */
const REPLY_TIMEOUT = 120_000;
/** The most milliseconds that a job takes in a worker, and on the caller's own thread. */
const [WORKER_SLICE, OWN_SLICE] = [200, 12];

export interface Thread {
  ask(job: Omit<Job, "milliseconds">): Promise<Reply>;
  end(): void;
}

type Channel = { postMessage(request: Request): void; terminate(): unknown };

export function cores(): number {
  if (typeof Worker === "function") return navigator.hardwareConcurrency || 1;
  return fromNode("os")?.availableParallelism() ?? 0;
}

function browserWorker(): Worker {
  try {
    // Bundlers know this exact expression, and bring the worker's file along.
    return new Worker(new URL("./search-worker.js", import.meta.url), { type: "module" });
  } catch {
    // A worker cannot be started from another origin, but a blob can, and may import from one.
    const source = `import ${JSON.stringify(workerAddress())}`;
    const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    setTimeout(() => URL.revokeObjectURL(url), REPLY_TIMEOUT);
    return new Worker(url, { type: "module" });
  }
}

const workerAddress = (): string => import.meta.url.replace(/[^/]*$/, "search-worker.js");

function connect(receive: (reply: Reply | "working") => void): Channel {
  if (typeof Worker === "function") {
    const worker = browserWorker();
    worker.onmessage = ({ data }) => receive(data);
    worker.onerror = (event) => (
      event.preventDefault(),
      receive({ crash: event.message || "Its script did not load" })
    );
    return worker;
  }
  const threads = fromNode("worker_threads");
  if (!threads) throw new Error("There are no workers here. Node has them from version 20.16");
  const worker = new threads.Worker(new URL(workerAddress()), { execArgv: [] });
  worker.on("message", receive);
  worker.on("error", ({ message }: Error) => receive({ crash: message }));
  worker.on("exit", () => receive({ crash: "It was ended" }));
  return worker;
}

export function workerThread(module: WebAssembly.Module): Thread {
  let waiting: ((reply: Reply) => void) | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const receive = (reply: Reply | "working"): void => {
    clearTimeout(timer);
    if (reply === "working" && waiting) timer = setTimeout(receive, REPLY_TIMEOUT, { crash: "It stopped answering" });
    else if (reply !== "working") waiting?.(reply);
  };
  const channel = connect(receive);
  channel.postMessage({ module, release: RELEASE });
  return {
    ask: (job) =>
      new Promise((resolve) => {
        waiting = resolve;
        receive("working");
        channel.postMessage({ ...job, milliseconds: WORKER_SLICE });
      }),
    end() {
      receive({ crash: "It was ended" });
      waiting = undefined;
      channel.terminate();
    },
  };
}

export function ownThread(): Thread {
  let [hasWorked, hasEnded] = [false, false];
  return {
    async ask(job) {
      for (const slices = work({ ...job, milliseconds: OWN_SLICE }); !hasEnded; hasWorked = true) {
        if (hasWorked) await new Promise((resolve) => setTimeout(resolve));
        const slice = slices.next();
        if (slice.done) return ((hasWorked = true), { batch: slice.value });
      }
      return { crash: "It was ended" };
    },
    end: () => void (hasEnded = true),
  };
}
