// The service worker. It serves one whole version of the page, and changes to the next only once it has all of that.
import { clientsClaim } from "workbox-core";
import { precacheAndRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { CacheFirst } from "workbox-strategies";

/** A file of this version. Its `integrity` refuses anything else at that address, such as a maintenance page. */
export interface Entry {
  url: string;
  revision: string;
  integrity: string;
}

declare const self: ServiceWorkerGlobalScope;
/** vite.config.ts fills these in. */
declare const FILES: Entry[];
declare const WASM: Entry;

const PATIENCE = 10_000;
/** Release 0.2.0 kept its copy under this very name. */
const PREFIX = `iroko ${self.registration.scope}`;
const cacheName = `${PREFIX} ${WASM.url}`;
const wasm = new Request(WASM.url, { integrity: WASM.integrity });

precacheAndRoute(FILES, { ignoreURLParametersMatching: [/./] });
clientsClaim();

// The page plays without the WebAssembly, so a version is whole without it. A later visit takes it if this one cannot.
registerRoute(wasm.url, new CacheFirst({ cacheName, fetchOptions: { integrity: WASM.integrity }, matchOptions: { ignoreVary: true } }));

self.addEventListener("install", (event) => {
  const copied = caches.open(cacheName).then((cache) => cache.add(wasm));
  event.waitUntil(Promise.any([copied.catch(() => {}), new Promise((giveUp) => setTimeout(giveUp, PATIENCE))]));
  void self.skipWaiting();
});

self.addEventListener("activate", (event) => {
  const isOld = (name: string): boolean => name !== cacheName && `${name} `.startsWith(`${PREFIX} `);
  event.waitUntil(caches.keys().then((names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name)))));
});
