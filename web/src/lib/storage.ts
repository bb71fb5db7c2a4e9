/** Versioned values in the browser's storage, which may be full, forbidden or shared with a tab. */

/** Turns a value of one version into the next. It must use nothing of today's code. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- each one knows its own old shape
export type Upgrade = (value: any) => unknown;

export interface Format {
  /** The first takes version 1 to version 2, and so on. Add one whenever the shape changes. */
  upgrades?: Upgrade[];
  /** Whether this page can show a value. Without it, the type must be that of the fallback. */
  fits?: (value: unknown) => boolean;
}

export interface Reading<T> {
  value: T;
  /** A newer Árbitro stored it, so it may be shown and must not be replaced. */
  newer: boolean;
  /** What is there, if it could not be read. */
  damaged?: string;
}

const keyOf = (name: string) => `arbitro.${name}`;
const typeOf = (value: unknown) => Object.prototype.toString.call(value);

export class StorageItem<T> {
  readonly #key: string;
  readonly #fallback: T;
  readonly #upgrades: Upgrade[];
  readonly #fits: (value: unknown) => boolean;

  constructor(name: string, fallback: T, { upgrades = [], fits }: Format = {}) {
    this.#key = keyOf(name);
    this.#fallback = fallback;
    this.#upgrades = upgrades;
    this.#fits = fits ?? ((value) => fallback === null || typeOf(value) === typeOf(fallback));
  }

  get #version(): number {
    return this.#upgrades.length + 1;
  }

  /** Reading writes nothing, so an older page in another tab goes on finding what it stored. */
  read(): Reading<T> {
    let text: string | null = null;
    try {
      text = localStorage.getItem(this.#key);
      if (text === null) return { value: this.#fallback, newer: false };
      const { version, value: stored } = JSON.parse(text);
      if (version > this.#version) {
        return { value: this.#fits(stored) ? stored : this.#fallback, newer: true };
      }
      const value = this.#upgrades.slice(version - 1).reduce((old, next) => next(old), stored);
      if (version >= 1 && this.#fits(value)) return { value, newer: false };
    } catch {
      // Storage is forbidden, or the text is not what any release wrote.
    }
    return { value: this.#fallback, newer: false, damaged: text ?? undefined };
  }

  /** False if it was not stored. What could not be read is first copied to another key. */
  write(value: T): boolean {
    const { newer, damaged } = this.read();
    if (newer) return false;
    try {
      if (damaged) localStorage.setItem(`${this.#key}.damaged-${Date.now()}`, damaged);
      localStorage.setItem(this.#key, JSON.stringify({ version: this.#version, value }));
      return true;
    } catch {
      return false;
    }
  }

  /** Calls back when another tab may have changed it. */
  watch(changed: () => void): void {
    addEventListener("storage", ({ key }) => key === this.#key && changed());
    // A page that the Back button revives has heard nothing while it was away.
    addEventListener("pageshow", ({ persisted }) => persisted && changed());
  }
}

/** A `fits` for a list of objects that all have these texts. */
export function listWith(...texts: string[]): (value: unknown) => boolean {
  return (value) =>
    Array.isArray(value) &&
    value.every((item) => texts.every((key) => typeof item?.[key] === "string"));
}

/** Unguessable enough for ids. `crypto.randomUUID` is missing on plain-HTTP hosts. */
export function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
