/** Asks now, whenever what it reads changes, and then regularly while the page is in view. */
export function poll(ask: () => unknown, seconds: number): void {
  $effect(() => {
    const again = () => document.hidden || ask();
    const timer = setInterval(again, seconds * 1000);
    ask();
    document.addEventListener("visibilitychange", again);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", again);
    };
  });
}
