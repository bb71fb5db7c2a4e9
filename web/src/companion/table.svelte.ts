import { api } from "$src/api/client";
import type { Schemas } from "$src/api/types";
import { language } from "$src/lib/language.svelte";
import { report } from "$src/lib/overlay.svelte";
import { Refused } from "$src/lib/refusal";
import { randomId } from "$src/lib/storage";
import { lastScreen, unsent } from "./kept";

const AT_ONCE = 50;
const LATE = 400;
const PATIENCE = 8000;

/** A tap is kept in the browser until the server has it, and the server takes each key once. */
export class TableMatch {
  screen = $state.raw<Schemas["TableScreen"] | null>(null);
  offline = $state(false);
  /** An answer is late, so the taps that wait for it are shown. */
  slow = $state(false);
  gone = $state(false);
  #picks: Record<string, string> = {};
  #stale = true;
  #busy = false;
  readonly #id: string;

  constructor(id: string) {
    this.#id = id;
    if (lastScreen.value?.id === id) this.screen = lastScreen.value;
  }

  get waiting() {
    return unsent.value.filter(({ id }) => id === this.#id);
  }

  /** The key of the tap that Undo would take back, whether or not it has been sent. */
  get undoable(): string | undefined {
    const keys = [...(this.screen?.undo ?? [])];
    for (const { key, tap } of this.waiting) {
      if (tap.startsWith("undo ")) keys.pop();
      else keys.push(key);
    }
    return keys.at(-1);
  }

  tap(tap: string, label: string): void {
    unsent.value = [...unsent.value, { id: this.#id, key: randomId().slice(16), tap, label }];
    this.sync();
  }

  pick(picks: Record<string, string>): void {
    this.#picks = { ...this.#picks, ...picks };
    this.#stale = true;
    this.sync();
  }

  /** Sends what waits, and fetches the screen if anything has changed it. */
  async sync(): Promise<void> {
    if (this.#busy || this.gone) return;
    this.#busy = true;
    const late = setTimeout(() => (this.slow = true), LATE);
    try {
      const due = () => this.#stale || this.waiting.length;
      if (!due() && (await this.#ask("revision")) !== this.screen?.revision) this.#stale = true;
      while (due()) await this.#send();
      this.offline = false;
    } catch (error) {
      this.#stale = this.offline = true;
      this.gone = error instanceof Refused && error.status === 404;
    }
    clearTimeout(late);
    this.#busy = this.slow = false;
  }

  async #send(): Promise<void> {
    const taps = this.waiting.slice(0, AT_ONCE).map(({ key, tap }) => ({ key, tap }));
    this.#stale = false;
    try {
      const body = { taps, picks: this.#picks };
      this.screen = lastScreen.value = await this.#ask("taps", body);
    } catch (error) {
      // Taps that are refused for good must not hold up the rest for ever.
      if (!(error instanceof Refused && [409, 422].includes(error.status))) throw error;
      report(error);
    }
    unsent.value = unsent.value.filter((each) => !taps.some(({ key }) => key === each.key));
  }

  #ask<T>(path: string, body?: unknown): Promise<T> {
    const [query, signal] = [{ language: language.current }, AbortSignal.timeout(PATIENCE)];
    return api<T>(`/api/tables/${this.#id}/${path}`, { body, query, signal });
  }
}
