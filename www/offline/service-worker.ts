// Keeps one release whole, for use with no network and for the tabs that are running it.
//
// The page itself is asked of the server first, so a visit gets the newest release. A new worker waits until
// the last tab has closed, so none loses the files that it has yet to fetch.
import { addRoute, matchPrecache, precache, type PrecacheEntry } from "workbox-precaching";
import { registerRoute } from "workbox-routing";

declare const self: ServiceWorkerGlobalScope;
declare const KEPT: PrecacheEntry[];

/** The milliseconds to wait for the server before the cached page is used. */
const SERVER_TIMEOUT = 3000;

const pages = ["./", "./index.html"].map((path) => new URL(path, location.href).pathname);

async function page({ url }: { url: URL }): Promise<Response> {
  const fresh = fetch(url, { cache: "no-cache", redirect: "manual" });
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, SERVER_TIMEOUT));
  const response = await Promise.race([fresh.catch(() => undefined), late]);
  return response && response.status < 400 ? response : ((await matchPrecache("index.html")) ?? fresh);
}

/** A worker that is waiting to take over may already have the translation that the page has changed to. */
async function translation({ url }: { url: URL }): Promise<Response> {
  return (await caches.match(url)) ?? fetch(url);
}

// Of the translations, only the one that the worker's address names is kept.
precache(KEPT.filter(({ url }) => !url.endsWith(".ftl") || url.endsWith(`/${location.search.slice(1)}.ftl`)));
registerRoute(({ url }) => url.pathname.endsWith(".ftl"), translation);
registerRoute(({ request, url }) => request.mode === "navigate" && pages.includes(url.pathname), page);
addRoute();
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
