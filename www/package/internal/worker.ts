import { expose } from "comlink";
import { Host } from "./host.js";

// The worker holds a lock for as long as it lives, which is the only way for the page to learn of
// a worker that ends without an error. Insecure pages and sandboxed frames have no locks.
const lock = `lifeboard-${Math.random()}`;
const announce = (name?: string): void => postMessage({ lock: name });
const hold = (): Promise<never> => new Promise(() => announce(lock));

expose(new Host(8));
if ("locks" in navigator) navigator.locks.request(lock, hold).catch(() => announce());
else announce();
