// Node's modules, asked for in a way that a bundler for the browser does not follow.

export interface Port {
  postMessage(message: unknown): void;
  on(event: string, listener: (value: never) => void): void;
}

interface Modules {
  os: { availableParallelism(): number };
  worker_threads: {
    parentPort: Port;
    Worker: new (url: URL, options: { execArgv: string[] }) => Port & { terminate(): unknown };
  };
}

export function fromNode<N extends keyof Modules>(name: N): Modules[N] | undefined {
  const { process } = globalThis as { process?: { getBuiltinModule?(name: string): unknown } };
  return process?.getBuiltinModule?.(name) as Modules[N] | undefined;
}
