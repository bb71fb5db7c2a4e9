import type { MatchEvent } from "$src/api/types";
import { mannerOf } from "$src/games/parts";
import { settings } from "$src/lib/settings.svelte";
import { rollOf } from "./rolls";

type Path = (string | number)[];

/** Sets one value, as `core/patch.py` does: what did not change is shared with the old board. */
function withValue(node: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  const child = withValue((node as Record<string, unknown> | undefined)?.[key], rest, value);
  if (!Array.isArray(node)) return { ...(node as object), [key]: child };
  return node.map((item, index) => (index === key ? child : item));
}

/** A match's events, the board after each, and a playhead that runs through them at a pace. */
export class Film {
  readonly game: string;
  events = $state.raw<MatchEvent[]>([]);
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
    for (const { changes = [] } of events) {
      let board = frames.at(-1);
      for (const [path, value] of changes as [Path, unknown][]) {
        board = withValue(board, path, value);
      }
      frames.push(board);
    }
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
    return mannerOf(this.game).beats?.(event) ?? usual;
  }
}
