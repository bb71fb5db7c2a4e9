import { api } from "$src/api/client";
import type { Command, Details, MatchEvent, Schemas, Snapshot } from "$src/api/types";
import type { Action } from "$src/games/contract";
import { overlay, refuse, report } from "$src/lib/overlay.svelte";
import { matchPath } from "$src/lobby/tickets.svelte";
import { Film } from "$src/stage/film.svelte";
import { previewer } from "$src/stage/previewer";
import { Line } from "./line.svelte";

/** More new events than this were missed rather than watched, so playback jumps them. */
const BACKLOG = 120;

export type Phase = "playback" | "sending" | "curtain" | "dice" | "deciding" | "waiting" | "over";

/** Whether a hand has anything in it. Every game keeps its cards in lists. */
function holdsSecrets(hand: unknown): boolean {
  if (Array.isArray(hand)) return hand.length > 0;
  return typeof hand === "object" && hand !== null && Object.values(hand).some(holdsSecrets);
}

/** The log of a shared screen is read by both, so it words a seat's secrets as others hear them. */
function inPublic(event: MatchEvent): MatchEvent {
  return { ...event, code: event.code.replace(/-own$/, "") };
}

/** One match as this browser sees it: the latest snapshot, its playback, and the user's commands. */
export class Match {
  readonly id: string;
  readonly token: string;
  readonly line: Line;

  /** These three exist once `loaded`. */
  now = $state.raw() as Snapshot;
  details = $state.raw() as Details;
  film!: Film;

  chat = $state.raw<Schemas["ChatLine"][]>([]);
  hint = $state.raw<Action | null>(null);
  /** When the decision's time runs out, by this browser's clock. */
  deadline = $state<number | null>(null);
  /** At a shared screen: the seat that has lifted the curtain, and whether there is one at all. */
  unveiled = $state(-1);
  openHands = $state(false);

  /** The version for which a command is on its way. */
  #sent = $state<number | null>(null);
  /** At a shared screen: the seat that has just handed over, and may still take that back. */
  #regret = $state<number | null>(null);
  #onmove: (() => void) | undefined;
  #preview: (action: Action) => Promise<unknown> = async () => null;

  constructor(id: string, token: string) {
    this.id = id;
    this.token = token;
    this.line = new Line(id, token, (snapshot) => this.#take(snapshot));
  }

  get loaded(): boolean {
    return this.now !== undefined;
  }

  get shared(): boolean {
    return this.now.seats.length > 1;
  }

  /** The user's seat, unless he shares the screen. */
  get you(): number | undefined {
    return this.shared ? undefined : this.now.seat;
  }

  get veiled(): boolean {
    const { hand, seat } = this.now;
    return this.shared && !this.openHands && this.unveiled !== seat && holdsSecrets(hand);
  }

  get phase(): Phase {
    const { now, film } = this;
    if (film.behind) return "playback";
    if (now.status === "finished") return film.running ? "playback" : "over";
    if (this.#sent === now.version) return "sending";
    if (now.roll && now.seats.length) return "dice";
    if (!now.controls) return "waiting";
    return this.veiled ? "curtain" : "deciding";
  }

  get canUndo(): boolean {
    const { can_undo, undo_offer } = this.now;
    return (can_undo || this.#regret !== null) && undo_offer === null && this.#sent === null;
  }

  /** The seat that a shared screen must turn to, now that the last player has seen his result. */
  get nextViewer(): number | null {
    const { prompt, seat } = this.now;
    const due = this.shared && this.#sent === null && !this.film.running;
    return due && prompt && prompt.seat !== seat ? prompt.seat : null;
  }

  turnTo(seat: number): void {
    if (this.now.can_undo) this.#regret = this.now.seat;
    this.unveiled = -1;
    this.line.view(seat);
  }

  path(rest = ""): string {
    return matchPath(this.id, rest);
  }

  act = (action: Action): Promise<boolean> =>
    this.#play({ type: "act", version: this.now.version, action });

  preview = (action: Action): Promise<unknown> => this.#preview(action);

  giveDice(faces: number[] | null): Promise<boolean> {
    return this.#play({ type: "dice", version: this.now.version, faces });
  }

  undo(): Promise<boolean> {
    const command = { type: "undo", version: this.now.version } as const;
    // Online it is only a request, and the position stays as it is.
    if (this.now.mode === "online") return this.send(command);
    if (this.#regret !== null) this.line.view(this.#regret);
    return this.#play(command);
  }

  async askHint(): Promise<void> {
    const { seat, version } = this.now;
    const query = { seat };
    try {
      const hint = await api<Schemas["Hint"]>(this.path("/hint"), { token: this.token, query });
      if (hint.version === this.now.version) this.hint = hint.action as Action;
    } catch (error) {
      // A hint for a decision already made is no loss.
      if (version === this.now.version && this.#sent === null) report(error);
    }
  }

  /** False if it was refused, which the user has then been told. */
  async send(command: Command): Promise<boolean> {
    try {
      await this.line.send(command);
      return true;
    } catch (error) {
      report(error);
      return false;
    }
  }

  close(): void {
    this.line.close();
    this.film?.pause();
  }

  /**
   * A command that moves the match on. It resolves once the new position is here, so that another
   * can follow. A second click before then does nothing.
   */
  async #play(command: Command & { version: number }): Promise<boolean> {
    if (this.#sent !== null) return false;
    this.#sent = command.version;
    overlay.dismiss();
    const moved = new Promise<void>((resolve) => (this.#onmove = resolve));
    const taken = await this.send(command);
    if (taken) await moved;
    else if (this.#sent === command.version) this.#sent = null;
    return taken;
  }

  #take(next: Snapshot): void {
    const last: Snapshot | undefined = this.now;
    if (next.details && !last?.board) this.details = next.details;
    if (next.version !== last?.version) {
      this.#sent = this.#regret = null;
      this.#onmove?.();
    }
    if (next.version === last?.version && next.seat === last.seat && next.status === last.status) {
      // The same decision: a chat line must not make the board drop what the user has picked.
      next = { ...next, board: last.board, hand: last.hand, controls: last.controls };
    } else {
      this.hint = null;
      const late = next.clock?.ran_out ?? null;
      if (late !== null) refuse({ code: "clock-ran-out", params: { seat: late } });
      const asking = { token: this.token, query: { seat: next.seat } };
      this.#preview = next.controls ? previewer(this.path("/preview"), asking) : async () => null;
    }
    const remaining = next.clock?.remaining ?? null;
    this.deadline = remaining === null ? null : Date.now() + remaining * 1000;
    if (next.chat.length) this.chat = [...this.chat.slice(0, next.chat_from), ...next.chat];
    this.film ??= new Film(next.game);
    this.film.hurried = next.your_turn && remaining !== null && remaining < 300;
    this.now = next;
    this.#roll(next, last === undefined);
  }

  #roll({ events, events_from }: Snapshot, first: boolean): void {
    const { film } = this;
    const rewound = events_from < film.events.length;
    film.splice(events_from, this.shared ? events.map(inPublic) : events);
    const missed = film.events.length - film.shown > BACKLOG;
    // A match that has only just begun is played from its start, so that the opening is seen.
    const begun = this.now.status === "playing" && this.now.updated - this.now.created < 2;
    if (rewound || missed || (first && !begun)) film.skip();
    else film.play();
  }
}
