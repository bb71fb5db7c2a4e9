import { api } from "$src/api/client";
import { playerName, sideName } from "$src/api/games";
import type { Command, Details, Schemas, Snapshot } from "$src/api/types";
import type { Action } from "$src/games/contract";
import { overlay, refuse, report } from "$src/lib/overlay.svelte";
import { refusalOf, Refused } from "$src/lib/refusal";
import { Stored } from "$src/lib/stored.svelte";
import { matchPath } from "$src/lobby/seatTokens.svelte";
import { Playback } from "$src/stage/playback.svelte";
import { previewer } from "$src/stage/previewer";
import type { Position, Referee } from "$src/stage/selection.svelte";
import { Connection } from "./connection.svelte";
import { holdsSecrets } from "./curtain";
import { wholeDetails } from "./details";
import { Timers } from "./timers.svelte";

/** More new events than this were missed rather than watched, so playback jumps them. */
const BACKLOG = 120;

/** By match, how many lines of its chat have been read. */
const chatRead = new Stored<Record<string, number>>("chat-read", {});

export type Phase = "playback" | "sending" | "curtain" | "dice" | "deciding" | "waiting" | "over";

/** One match as this browser sees it: the latest snapshot, its playback, and the user's commands. */
export class Match {
  readonly id: string;
  readonly token: string;
  readonly connection: Connection;

  /** These four exist once `loaded`. */
  now = $state.raw() as Snapshot;
  details = $state.raw() as Details;
  timers = $state.raw() as Timers;
  playback!: Playback;

  chat = $state.raw<Schemas["ChatLine"][]>([]);
  /** The players at a shared screen have chosen to do without the curtain. */
  openHands = $state(false);

  /** Delays an action whose speed would tell the rival something. */
  hold: ((action: Action) => Promise<void>) | undefined;

  /** The seat that has lifted the curtain. It falls once the next step is not his decision. */
  #liftedBy = $state<number | null>(null);
  /** The version for which a command is on its way. */
  #sent = $state<number | null>(null);
  #hint = $state.raw<Schemas["Hint"] | null>(null);
  #latestDetails: Details | undefined;
  #onmove: (() => void) | undefined;
  #preview: Referee["preview"] = async () => null;

  constructor(id: string, token: string) {
    this.id = id;
    this.token = token;
    this.connection = new Connection(id, token, (snapshot, time) => this.#take(snapshot, time));
  }

  get loaded(): boolean {
    return this.now !== undefined && this.details !== undefined;
  }

  /** Whether the user is playing somebody who is elsewhere. */
  get online(): boolean {
    return this.now.mode === "online" && this.now.seats.length > 0;
  }

  /** The rival's lines that he has not had in view, on this device. */
  get unread(): number {
    const fresh = this.chat.slice(chatRead.value[this.id] ?? 0);
    return fresh.length - 1 - fresh.findLastIndex(({ seat }) => seat === this.now.seat);
  }

  markChatRead(): void {
    if (!this.unread) return;
    const read = Object.entries(chatRead.value).filter(([id]) => id !== this.id);
    chatRead.value = Object.fromEntries([...read.slice(-50), [this.id, this.chat.length]]);
  }

  get shared(): boolean {
    return this.now.seats.length > 1;
  }

  /** The user's seat, unless he shares the screen. */
  get you(): number | undefined {
    return this.shared ? undefined : this.now.seat;
  }

  get #curtainDown(): boolean {
    const { hand, seat } = this.now;
    return this.shared && !this.openHands && this.#liftedBy !== seat && holdsSecrets(hand);
  }

  /** Whether the user may be shown his decision: its prompt, controls, previews and hint. */
  get deciding(): boolean {
    const { phase, now } = this;
    return !!now.controls && !this.#curtainDown && (phase === "deciding" || phase === "sending");
  }

  /** The hand, if it may be on screen. Nothing else reads the snapshot's. */
  get hand(): unknown {
    return this.#curtainDown ? null : this.now.hand;
  }

  get hint(): Schemas["Hint"] | null {
    return this.deciding ? this.#hint : null;
  }

  get phase(): Phase {
    const { now, playback } = this;
    if (playback.behind) return "playback";
    if (now.status === "finished") return playback.running ? "playback" : "over";
    if (this.#sent === now.version) return "sending";
    if (now.roll && now.seats.length) return "dice";
    if (!now.controls) return "waiting";
    return this.#curtainDown ? "curtain" : "deciding";
  }

  /** Whose decision undo would take back. Whoever has lifted the curtain has only his own. */
  get undoSeat(): number | null {
    const { undo_seat = null, undo_offer } = this.now;
    if (undo_offer !== null || this.#sent !== null) return null;
    return this.#liftedBy === null || this.#liftedBy === undo_seat ? undo_seat : null;
  }

  /** The seat that a shared screen must turn to, now that the last player has seen his result. */
  get nextViewer(): number | null {
    const { prompt, seat } = this.now;
    const due = this.shared && this.#sent === null && !this.playback.running;
    return due && prompt && prompt.seat !== seat ? prompt.seat : null;
  }

  liftCurtain(): void {
    if (this.phase === "curtain") this.#liftedBy = this.now.seat;
  }

  dropCurtain(): void {
    this.#liftedBy = null;
  }

  /** What the others at the table call a seat: by its player's name, or else by its side's. */
  nameOf(seat: number): string {
    const player = this.now.players[seat];
    return player.name || sideName(this.details, player.side) || playerName(player, seat);
  }

  path(rest = ""): string {
    return matchPath(this.id, rest);
  }

  act = async (action: Action, then: Action[] = []): Promise<boolean> => {
    const { version } = this.now;
    if (this.hold) await this.hold(action);
    return version === this.now.version && this.#play({ type: "act", version, action, then });
  };

  preview = (action: Action, after?: Action[]): Promise<unknown> =>
    this.#curtainDown ? Promise.resolve(null) : this.#preview(action, after);

  /** With the server out of reach nothing follows, and the step can still be sent by itself. */
  ahead = (after: Action[]): Promise<Position | null> =>
    api<Position | null>(this.path("/ahead"), {
      token: this.token,
      query: { seat: this.now.seat },
      body: { after },
    }).catch(() => null);

  giveDice(faces: number[] | null): Promise<boolean> {
    return this.#play({ type: "dice", version: this.now.version, faces });
  }

  async undo(): Promise<boolean> {
    const seat = this.undoSeat;
    if (seat === null) return false;
    const command = { type: "undo", version: this.now.version } as const;
    // Online it is only a request, and the position stays as it is.
    if (this.now.mode === "online") return this.send(command);
    if (this.shared) this.connection.view(seat);
    return this.#play(command);
  }

  /** False if the match turns out to be one that today's rules cannot take up. */
  async continueUnderNewRules(): Promise<boolean> {
    try {
      await this.connection.send({ type: "rewind" });
    } catch (error) {
      const code = error instanceof Refused && error.refusal.code;
      if (code === "match-broken") return false;
      // A second click, or the rival's, finds it already done.
      if (code !== "match-needs-no-repair") report(error);
    }
    return true;
  }

  async askHint(): Promise<void> {
    if (!this.deciding) return;
    if (!this.now.hints) return this.agreeToHints(true);
    const { seat, version } = this.now;
    const query = { seat };
    try {
      const hint = await api<Schemas["Hint"]>(this.path("/hint"), { token: this.token, query });
      if (hint.version === this.now.version && seat === this.now.seat) this.#hint = hint;
    } catch (error) {
      // A hint for a decision already made is no loss.
      if (version === this.now.version && this.#sent === null) report(error);
    }
  }

  /** Online, there are hints only if both players agree. */
  agreeToHints(agree: boolean): Promise<void> {
    return api<void>(this.path("/hints"), { token: this.token, body: { agree } }).catch(report);
  }

  dismissHint(): void {
    this.#hint = null;
  }

  /** False if it was refused, which the user has then been told. */
  async send(command: Command): Promise<boolean> {
    try {
      await this.connection.send(command);
      return true;
    } catch (error) {
      report(error);
      return false;
    }
  }

  close(): void {
    this.connection.close();
    this.playback?.pause();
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

  #take(next: Snapshot, serverTime: number): void {
    const last: Snapshot | undefined = this.now;
    if (next.details && !last?.board) this.#takeDetails(next.details);
    if (next.version !== last?.version) {
      this.#sent = null;
      this.#onmove?.();
    }
    if (next.version === last?.version && next.seat === last.seat && next.status === last.status) {
      // The same decision: a chat line must not make the board drop what the user has picked.
      next = { ...next, board: last.board, hand: last.hand, controls: last.controls };
    } else {
      this.dismissHint();
      const late = next.clock?.ran_out ?? null;
      if (late !== null) refuse({ code: "clock-ran-out", params: { seat: late } });
      const asking = { token: this.token, query: { seat: next.seat } };
      this.#preview = next.controls ? previewer(this.path("/preview"), asking) : async () => null;
    }
    const count = next.bot_failures ?? 0;
    if (count > (last?.bot_failures ?? 0)) refuse({ code: "bot-failed", params: { count } });
    const remaining = next.clock?.remaining ?? next.bank?.remaining[next.to_act] ?? null;
    this.timers = new Timers(next, serverTime);
    if (next.chat.length) this.chat = [...this.chat.slice(0, next.chat_from), ...next.chat];
    this.playback ??= new Playback(next.game);
    this.playback.notes = next.skipped ?? [];
    this.playback.hurried = next.your_turn && remaining !== null && remaining < 300;
    if (next.prompt?.seat !== this.#liftedBy) this.dropCurtain();
    this.now = next;
    this.#showEvents(next, last === undefined);
  }

  #takeDetails(details: Details): void {
    this.#latestDetails = details;
    this.details = (details.rest ? undefined : details) as Details;
    if (!details.rest) return;
    wholeDetails(details).then(
      (whole) => details === this.#latestDetails && (this.details = whole),
      (error) => (this.connection.ended = refusalOf(error)),
    );
  }

  #showEvents({ events, events_from }: Snapshot, first: boolean): void {
    const { playback } = this;
    const rewound = events_from < playback.events.length;
    playback.splice(events_from, events);
    const missed = playback.events.length - playback.shown > BACKLOG;
    // A match that has only just begun is played from its start, so that the opening is seen.
    const begun = this.now.status === "playing" && this.now.updated - this.now.created < 2;
    if (rewound || missed || (first && !begun)) playback.skip();
    else playback.play();
  }
}
