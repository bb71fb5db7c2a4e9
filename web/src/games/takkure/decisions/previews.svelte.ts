/** Asks the server what actions would do, and keeps the answer about the latest. */

import type { Coded } from "$src/lib/refusal";
import type { Action, Preview } from "../types";

/** The least time between two previews of a moving pointer, to stay within the server's limit. */
const BREATH = 30;

export class Previews {
  seen = $state.raw<Preview | null>(null);
  /** Why what is pointed at cannot be done. */
  refusal = $state.raw<Coded | null>(null);

  readonly #ask: (action: Action) => Promise<Preview | null>;
  #latest = 0;
  #queued: Action | null = null;
  #asking = false;
  #work: Promise<unknown> | null = null;

  constructor(ask: (action: Action) => Promise<Preview | null>) {
    this.#ask = ask;
  }

  /** Whether a choice is still waiting for the server. */
  get working(): boolean {
    return !!this.#work;
  }

  clear(): void {
    this.#latest++;
    this.seen = this.refusal = this.#queued = null;
  }

  /** Preview what a moving pointer is on: one request at a time, and always the newest. */
  async follow(action: Action): Promise<void> {
    this.#queued = action;
    if (this.#asking) return;
    this.#asking = true;
    while (this.#queued) {
      const next = this.#queued;
      await Promise.all([this.look(next), new Promise((done) => setTimeout(done, BREATH))]);
    }
    this.#asking = false;
  }

  /** Show what an action would do, unless the user moves on first. Gives the nearest legal one. */
  async look(action: Action): Promise<Action | null> {
    const turn = ++this.#latest;
    this.#queued = null;
    const seen = await this.#ask(action);
    if (turn === this.#latest) {
      this.seen = seen;
      this.refusal = seen && !seen.action ? seen.refusal : null;
    }
    // With the server out of reach, sending the action is what tells the user so.
    return seen ? seen.action : action;
  }

  /** Do something that waits for the server, after all else that does. */
  inTurn(work: () => Promise<unknown>): void {
    const mine = (this.#work ?? Promise.resolve()).then(work).finally(() => {
      if (this.#work === mine) this.#work = null;
    });
    this.#work = mine;
  }
}
