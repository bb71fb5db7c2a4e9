import type { MatchEvent, Schemas } from "$src/api/types";
import { eventStyleOf } from "$src/games/parts";
import { settings } from "$src/lib/settings.svelte";
import { patched } from "./patch";
import { rollOf } from "./rolls";

/** A match's events, the board after each, and a playhead that runs through them at a pace. */
export class Playback {
  readonly game: string;
  events = $state.raw<MatchEvent[]>([]);
  /** What this player alone is told, each after the first `at` events. */
  notes = $state.raw<Schemas["Note"][]>([]);
  /** How many events have been shown. */
  shown = $state(0);
  /** The event that playback is dwelling on. */
  event = $state.raw<MatchEvent | null>(null);
  running = $state(false);
  /** Doubles the pace, for when watching costs the user his own time. */
  hurried = false;

  #frames = $state.raw<unknown[]>([null]);
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(game: string) {
    this.game = game;
  }

  /** The board as of the playhead; null before the first event. */
  get board(): unknown {
    return this.#frames[this.shown];
  }

  /** Whether there is more to see before a decision. Only dice hold one up at the very end. */
  get behind(): boolean {
    return this.shown < this.events.length || (this.event !== null && !!rollOf(this.event));
  }

  /** Keep the first `from` events, and put these after them. */
  splice(from: number, events: MatchEvent[]): void {
    if (from === this.events.length && !events.length) return;
    const frames = this.#frames.slice(0, from + 1);
    for (const { changes = [] } of events) frames.push(patched(frames.at(-1), changes));
    if (this.shown > from) this.seek(from);
    this.#frames = frames;
    this.events = [...this.events.slice(0, from), ...events];
  }

  play(): void {
    if (this.running) return;
    this.running = true;
    this.#advance();
  }

  /** Show one more event, and stop. */
  step(): void {
    this.seek(this.shown + 1);
    this.event = this.events[this.shown - 1] ?? null;
  }

  pause(): void {
    clearTimeout(this.#timer);
    this.running = false;
    this.event = null;
  }

  seek(shown: number): void {
    this.pause();
    this.shown = Math.max(0, Math.min(shown, this.events.length));
  }

  skip(): void {
    this.seek(this.events.length);
  }

  #advance(): void {
    while (this.shown < this.events.length) {
      const event = this.events[this.shown++];
      const dwell = this.#beats(event) * settings.pace * (this.hurried ? 0.5 : 1);
      if (dwell > 0) {
        this.event = event;
        this.#timer = setTimeout(() => this.#advance(), dwell);
        return;
      }
    }
    this.pause();
  }

  #beats(event: MatchEvent): number {
    const usual = rollOf(event) ? 2 : event.changes ? 1 : 0.6;
    return eventStyleOf(this.game).beats?.(event) ?? usual;
  }
}
