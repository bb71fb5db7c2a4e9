// The service worker. It shows the server's alerts, and keeps what is public for use offline:
// the page's files, its messages and the quick references. It never sees a player's own data.
const { caches, clients, registration } = globalThis;

/** The build puts its files here, so every release is a new worker with a cache of its own. */
const FILES = self.__WB_MANIFEST;
const CACHE = `arbitro-${FILES.find(({ url }) => url === "index.html").revision}`;
const PUBLIC = /^(api\/(games|messages\/\w+|games\/\w+\/reference\/\w+))?$/;
const PATIENCE = 4000;

async function install() {
  const games = await (await fetch("api/games")).json();
  const cache = await caches.open(CACHE);
  await cache.addAll(["./", "api/games", ...FILES.map(({ url }) => url)]);
  for (const language of ["en", "es"]) {
    await cache.add(`api/messages/${language}`);
    // A game need not have a quick reference.
    await Promise.allSettled(
      games.map(({ id }) => cache.add(`api/games/${id}/reference/${language}`)),
    );
  }
  await globalThis.skipWaiting();
}

async function activate() {
  for (const name of await caches.keys()) if (name !== CACHE) await caches.delete(name);
  await clients.claim();
}

/** The network comes first, so a new release shows at once. */
async function answer(request, path) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(request, { ignoreSearch: true, ignoreVary: true });
  // An asset's name holds a hash of its content.
  if (kept && path.startsWith("assets/")) return kept;
  const fresh = fetch(request).then((response) => {
    // The page is kept only with its own assets, and a reference only for the house content.
    if (response.ok && path.startsWith("api/") && !request.url.includes("?")) {
      cache.put(request, response.clone());
    }
    return kept && response.status >= 500 ? kept : response;
  });
  if (!kept) return fresh;
  const slow = new Promise((resolve) => setTimeout(resolve, PATIENCE, kept));
  return Promise.race([fresh.catch(() => kept), slow]);
}

async function open(address) {
  const tabs = await clients.matchAll({ type: "window", includeUncontrolled: true });
  const tab = tabs.find(({ url }) => url === address);
  await (tab ? tab.focus() : clients.openWindow(address));
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));

addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  const path = url.slice(registration.scope.length).split(/[?#]/)[0];
  if (method === "GET" && (PUBLIC.test(path) || FILES.some((file) => file.url === path))) {
    event.respondWith(answer(event.request, path));
  }
});

addEventListener("push", (event) => {
  const { title, body, match } = event.data.json();
  event.waitUntil(
    registration.showNotification(title, { body, tag: match, renotify: true, icon: "icon.png" }),
  );
});

addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(open(`${registration.scope}#/match/${event.notification.tag}`));
});
