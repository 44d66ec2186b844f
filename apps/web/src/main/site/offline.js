// The service worker. Online, every file comes from the host; otherwise from the last whole copy.

const CACHE = `iroko ${self.registration.scope}`;
const PATIENCE = 4000;
const FILES = `./ icon.svg page.css whot.css whyo.css iroko.js iroko.wasm teavm.js worker.js
  app.js dom.js engine.js files.js help.js input.js labels.js lessons.js notices.js pace.js refusals.js
  setup.js sheet.js side.js sitting.js storage.js talk.js thinking.js viewer.js whot.js whyo.js words.js`.split(/\s+/);

/** The page came from the copy, so its files do too: two releases must not mix. */
let fromCopy = false;

/** `addAll` stores every file or none. */
async function copy() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
}

const copied = (request) => caches.match(request, { cacheName: CACHE, ignoreSearch: true });
const fresh = (request) => fetch(request, { cache: "no-cache" }).catch(() => undefined);

async function page(event) {
  const online = fresh(event.request);
  const old = await copied("./");
  const late = new Promise((resolve) => old && setTimeout(resolve, PATIENCE));
  const response = await Promise.race([online, late]);
  fromCopy = Boolean(old) && (!response || response.status >= 500);
  event.waitUntil(online.then(async (answer) => {
    // On a slow line, let the page in hand take its files from the old copy first.
    if (fromCopy && answer?.ok) await new Promise((resolve) => setTimeout(resolve, PATIENCE));
    if (answer?.ok) await copy().catch(() => {});
  }));
  return fromCopy ? old : (response ?? Response.error());
}

async function file(request) {
  const response = (fromCopy && (await copied(request))) || (await fresh(request));
  return response?.ok ? response : ((await copied(request)) ?? response ?? Response.error());
}

self.addEventListener("install", (event) => event.waitUntil(copy().then(() => self.skipWaiting())));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("fetch", (event) => {
  const name = event.request.url.slice(self.registration.scope.length).replace(/[?#].*/, "");
  if (name === "" || name === "index.html") event.respondWith(page(event));
  else if (FILES.includes(name)) event.respondWith(file(event.request));
});
