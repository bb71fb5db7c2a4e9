import { createSubscriber } from "svelte/reactivity";
import type { Snapshot } from "$src/api/types";

const everyTick = createSubscriber((update) => {
  const timer = setInterval(update, 250);
  return () => clearInterval(timer);
});

/** The times in a snapshot, counted on from when it came. They are in whole seconds. */
export class Timers {
  #snapshot: Snapshot;
  #came = Date.now();
  /** How long the match had been waiting by then. */
  #waited: number;

  constructor(snapshot: Snapshot, serverTime: number) {
    this.#snapshot = snapshot;
    this.#waited = Math.max(0, serverTime - (snapshot.waiting_since ?? serverTime));
  }

  get decision(): number | null {
    const { clock, to_act } = this.#snapshot;
    return clock?.remaining == null ? null : this.#left(clock.remaining, to_act);
  }

  get banks(): number[] {
    return this.#snapshot.bank?.remaining.map((left, seat) => this.#left(left, seat)) ?? [];
  }

  /** How much longer a seat may be away. It is null until it has used half of that time. */
  untilClaim(seat: number): number | null {
    const { claim_after, away, status, timing } = this.#snapshot;
    if (!claim_after || status !== "playing" || seat < 0) return null;
    const used = (away?.[seat] ?? 0) + (timing === seat ? this.#waited : 0);
    const left = this.#left(claim_after - used, seat);
    return left <= claim_after / 2 ? left : null;
  }

  #left(seconds: number, seat: number): number {
    if (seat === this.#snapshot.timing) {
      everyTick();
      seconds -= (Date.now() - this.#came) / 1000;
    }
    return Math.max(0, Math.ceil(seconds));
  }
}
