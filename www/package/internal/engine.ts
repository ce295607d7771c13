// Starts the engine that this script carries: in a worker, or else on the page's own thread.
import { wrap } from "comlink";
import { Host } from "./host.js";
import { compile, instantiate } from "./wasm.js";

/** The milliseconds that a worker may take to start. */
const START_TIMEOUT = 10_000;
/** The milliseconds of work in a slice on the page's own thread, which also has to draw and to handle input. */
const PAGE_SLICE = 4;

/** The methods of a `Host`, which answer with promises if it is in a worker. */
export type Engine = {
  [M in keyof Host]: (...args: Parameters<Host[M]>) => ReturnType<Host[M]> | Promise<Awaited<ReturnType<Host[M]>>>;
};

type Started = { worker: Worker; lock?: string };

function whenStarted(create: () => Worker): Promise<Started> {
  return new Promise((resolve, reject) => {
    const worker = create();
    const giveUp = (event?: Event): void => {
      event?.preventDefault();
      clearTimeout(timer);
      worker.terminate();
      reject(new Error("The worker did not start"));
    };
    const timer = setTimeout(giveUp, START_TIMEOUT);
    worker.onerror = giveUp;
    worker.onmessage = ({ data }: MessageEvent<{ lock?: string }>) => {
      clearTimeout(timer);
      worker.onmessage = worker.onerror = null;
      resolve({ worker, lock: data.lock });
    };
  });
}

/** A worker cannot be started from another origin, but a blob can, and may import from one. */
async function startWorker(): Promise<Started | undefined> {
  try {
    // Bundlers know this exact expression, and bring the worker's file along.
    return await whenStarted(() => new Worker(new URL(WORKER, import.meta.url), { type: "module" }));
  } catch {
    const source = `import ${JSON.stringify(import.meta.url.replace(/[^/]*$/, WORKER))}`;
    const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    return whenStarted(() => new Worker(url, { type: "module" }))
      .catch(() => undefined)
      .finally(() => URL.revokeObjectURL(url));
  }
}

let pageHost: Host | undefined;

export async function start(): Promise<{ engine: Engine } & Partial<Started>> {
  const [module, started] = await Promise.allSettled([compile(), pageHost ? undefined : startWorker()]);
  const { worker, lock } = (started.status === "fulfilled" && started.value) || {};
  if (worker && module.status === "fulfilled") {
    const engine = wrap<Host>(worker);
    const died = new Promise((resolve) => (worker.onerror = resolve));
    // A worker has its own Content-Security-Policy, which may forbid what the page's allows.
    const release = await Promise.race([engine.start(module.value, RELEASE).catch(() => undefined), died]);
    if (release === RELEASE) return { engine, worker, lock };
  }
  worker?.terminate();
  await instantiate();
  return { engine: (pageHost ??= new Host(PAGE_SLICE)) };
}
