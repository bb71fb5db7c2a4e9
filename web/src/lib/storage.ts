/** Versioned values in the browser's storage, which may be full, forbidden or shared with a tab. */

const VERSION = 1;

const keyOf = (name: string) => `arbitro.${name}`;

export function load<T>(name: string, fallback: T): T {
  try {
    const stored = JSON.parse(localStorage.getItem(keyOf(name)) ?? "null");
    return stored?.version === VERSION ? stored.value : fallback;
  } catch {
    return fallback;
  }
}

/** False if the browser would not keep it. */
export function save(name: string, value: unknown): boolean {
  try {
    localStorage.setItem(keyOf(name), JSON.stringify({ version: VERSION, value }));
    return true;
  } catch {
    return false;
  }
}

/** Calls back when another tab saves this value. */
export function watch(name: string, changed: () => void): void {
  addEventListener("storage", (event) => event.key === keyOf(name) && changed());
}

/** Unguessable enough for ids. `crypto.randomUUID` is missing on plain-HTTP hosts. */
export function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
