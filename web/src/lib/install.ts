/** Starts the service worker, which keeps the page for use offline. Plain HTTP has none. */
export function keepOffline(): Promise<unknown> | undefined {
  // A private window may refuse, and the page works as well without.
  return navigator.serviceWorker?.register("sw.js").catch(() => undefined);
}
