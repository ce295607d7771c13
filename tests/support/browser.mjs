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
 * A plain static host on loopback. `pages` are extra HTML pages by path, and `base` is where `folder` appears.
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

/** Gives a way to ask for the size of the wasm memory in a page's worker. */
export async function watchMemory(page) {
  const [worker] = page.workers();
  // The bindings look at the memory's buffer whenever they pass a string or an array.
  await worker.evaluate(() => {
    const { get } = Object.getOwnPropertyDescriptor(WebAssembly.Memory.prototype, "buffer");
    const watched = new Proxy(get, { apply: (_, memory) => get.call((self.memory = memory)) });
    Object.defineProperty(WebAssembly.Memory.prototype, "buffer", { get: watched });
  });
  return () => worker.evaluate(() => self.memory.buffer.byteLength);
}

/** Runs in a page: holds back what it sends to its worker, and what comes back, by up to `most` milliseconds each, in order. */
export function lagBehind(most) {
  const inOrder = () => {
    let last = Promise.resolve();
    return (deliver) => {
      const due = new Promise((resolve) => setTimeout(resolve, Math.random() * most));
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
