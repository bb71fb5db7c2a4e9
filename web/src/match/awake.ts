/** Keeps the screen on, where the browser allows: only over HTTPS or on localhost. */
export function keepAwake(): () => void {
  // A browser may refuse, as when the battery is low, and the match goes on as well without.
  const lock = navigator.wakeLock?.request("screen").catch(() => null);
  return () => void lock?.then((held) => held?.release());
}
