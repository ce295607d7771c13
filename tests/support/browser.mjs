import { createServer } from "node:http";
import sirv from "sirv";
import { which } from "../../tools/shell.mjs";

export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? which("chromium", "google-chrome", "chromium-browser"),
  args: ["--disable-quic"],
};

/**
 * Launches Chromium's headless shell if it is installed, and otherwise the full browser. The shell renders pages with the
 * same code, but builds no browser window, which saves about a second of processor time in each test.
 */
export const headlessShellOptions = {
  ...launchOptions,
  executablePath:
    process.env.CHROMIUM_HEADLESS_SHELL ??
    which("chromium-headless-shell", "chrome-headless-shell") ??
    launchOptions.executablePath,
};

/**
 * Serves `folder` on loopback under the path `base`. `pages` maps further paths to their HTML.
 * `headers` may be a function of the path.
 */
export async function serve(folder, { base = "/", headers = {}, pages = {} } = {}) {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    response.setHeaders(new Map(Object.entries(typeof headers === "function" ? headers(request.url) : headers)));
    if (Object.hasOwn(pages, request.url))
      return response.writeHead(200, { "content-type": "text/html" }).end(pages[request.url]);
    if (!request.url.startsWith(base)) return response.writeHead(404).end();
    request.url = request.url.slice(base.length - 1);
    files(request, response);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}${base}`, pages, close };
}

/** Returns a function that gives the size in bytes of the wasm memory in the page's worker. */
export async function watchMemory(page) {
  const [worker] = page.workers();
  // The memory is private to the bindings. They read its `buffer` to pass any string or array, so that getter captures it.
  await worker.evaluate(() => {
    const { get } = Object.getOwnPropertyDescriptor(WebAssembly.Memory.prototype, "buffer");
    const watched = new Proxy(get, { apply: (_, memory) => get.call((self.memory = memory)) });
    Object.defineProperty(WebAssembly.Memory.prototype, "buffer", { get: watched });
  });
  return () => worker.evaluate(() => self.memory.buffer.byteLength);
}

/** An init script that delays each message to and from a worker by up to `maxDelay` milliseconds, keeping their order. */
export function delayWorkerMessages(maxDelay) {
  const inOrder = () => {
    let last = Promise.resolve();
    return (deliver) => {
      const due = new Promise((resolve) => setTimeout(resolve, Math.random() * maxDelay));
      last = Promise.all([last, due]).then(deliver);
    };
  };
  const [out, back] = [inOrder(), inOrder()];
  const { postMessage, addEventListener } = Worker.prototype;
  Worker.prototype.postMessage = function (...message) {
    out(() => postMessage.apply(this, message));
  };
  Worker.prototype.addEventListener = function (type, listener) {
    addEventListener.call(this, type, (event) => back(() => listener(event)));
  };
}
