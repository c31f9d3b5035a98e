// Shows a friendly page when the site is out of reach, and does nothing else.
// game/guide/installable.py serves this with OFFLINE, the page and its files, defined above it.
const PREFIX = "pensdown-offline-";
const CACHE = PREFIX + OFFLINE.version;
// Rooms and searches look after their own connection.
const LIVE = /^\/(r|random)\//;

async function keep() {
  const cache = await caches.open(CACHE);
  await cache.addAll([OFFLINE.page, ...OFFLINE.files].map((url) => new Request(url, { cache: "reload" })));
  await self.skipWaiting();
}

async function forgetOlder() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
}

const kept = (url) => caches.match(url, { cacheName: CACHE, ignoreVary: true });

self.addEventListener("install", (event) => event.waitUntil(keep()));
self.addEventListener("activate", (event) => event.waitUntil(forgetOlder()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname, search } = new URL(request.url);
  if (request.method !== "GET" || LIVE.test(pathname)) return;
  if (request.mode === "navigate") {
    event.respondWith(fetch(request).catch(async () => (await kept(OFFLINE.page)) ?? Response.error()));
  } else if (OFFLINE.files.includes(pathname + search)) {
    event.respondWith(kept(request.url).then((file) => file ?? fetch(request)));
  }
});
