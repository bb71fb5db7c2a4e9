// The service worker that shows the server's alerts. It caches nothing.
const { clients, registration } = globalThis;

globalThis.addEventListener("install", () => globalThis.skipWaiting());

globalThis.addEventListener("push", (event) => {
  const { title, body, match } = event.data.json();
  event.waitUntil(
    registration.showNotification(title, { body, tag: match, renotify: true, icon: "icon.svg" }),
  );
});

globalThis.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(open(`${registration.scope}#/match/${event.notification.tag}`));
});

async function open(address) {
  const tabs = await clients.matchAll({ type: "window", includeUncontrolled: true });
  const tab = tabs.find(({ url }) => url === address);
  await (tab ? tab.focus() : clients.openWindow(address));
}
