/** What the user has picked so far towards one answer, and what that puts on the screen. */

import { isAbility } from "$src/abilities/prompts";
import type { Chance, Prompt } from "$src/games/contract";
import { percent } from "$src/lib/language.svelte";
import type { Say } from "$src/lib/naming";
import type { Coded } from "$src/lib/refusal";
import { inches, playerOf } from "../lookup";
import type { Mark, Tag } from "../pitch/marks";
import type { Action, Board, Controls, Odds, Player, Point, Preview, Reroll, Test } from "../types";

export interface Table {
  board: Board;
  controls: Controls;
  prompt: Prompt;
  say: Say;
  hint: () => Action | null;
  act: (action: Action) => Promise<boolean>;
  preview: (action: Action) => Promise<Preview | null>;
}

/** A place on the pitch, and who or what is there. */
export interface Spot {
  at: Point;
  player?: Player;
  ball?: boolean;
}

/**
 * A mouse or a keyboard has shown what a choice would do before it is made, so it is `sure`.
 * A finger has not: it only `proposes`, and the user confirms. `aside` is Shift or a right click.
 */
export type Manner = "sure" | "proposes" | "aside";

/** A button under the pitch. One with a refusal says why when it is pressed. */
export interface Offer {
  id: string;
  label: string;
  glyph?: string;
  chance?: number;
  refusal?: Coded | null;
  pressed?: boolean;
  hinted?: boolean;
  run: (manner: Manner) => void;
  /** Called with true when it is pointed at, and false when it no longer is. */
  point?: (on: boolean) => void;
}

/** The least time between two previews of a moving pointer, to stay within the server's limit. */
const BREATH = 30;

export class Decision {
  readonly table: Table;
  selected = $state<string | null>(null);
  /** The server's account of what is being pointed at. */
  seen = $state.raw<Preview | null>(null);
  /** What the confirming button would send. */
  armed = $state.raw<Action | null>(null);
  refusal = $state.raw<Coded | null>(null);
  /** An individual card that waits to be given a player. */
  holding = $state<string | null>(null);

  /** Why the last choice was refused. It outlasts pointing, so that its rule can be reached. */
  #rebuff = $state.raw<Coded | null>(null);
  #latest = 0;
  #queued: Action | null = null;
  #asking = false;
  #work: Promise<unknown> | null = null;

  constructor(table: Table) {
    this.table = table;
  }

  /** Called once, when the decision is first shown. */
  begin(): void {}

  /** Why not: for what is pointed at, or else for what was last chosen. */
  get reason(): Coded | null {
    return this.refusal ?? this.#rebuff;
  }

  /** Every click, tap or key that chooses something goes through here. */
  choose(choice: () => void): void {
    this.refusal = null;
    choice();
    this.#rebuff = this.refusal;
  }

  /** One line on how to answer. */
  get advice(): string {
    return "";
  }

  get marks(): Mark[] {
    return [];
  }

  get offers(): Offer[] {
    return [];
  }

  get odds(): Odds | null {
    return null;
  }

  get test(): Test | null {
    return null;
  }

  /** The chance that goes with `test`, once all that opposes it is counted. */
  get figure(): { label: string; chance: Chance } | null {
    return null;
  }

  /** What rolling `test` again may come to. */
  get reroll(): Reroll | null {
    return null;
  }

  /** Whether a bare place is an answer now, so that players should not attract the pointer. */
  get placing(): boolean {
    return false;
  }

  /** The x that a small screen should show, if not the ball's. */
  get focus(): number | undefined {
    const { zone } = this.table.controls;
    return zone && (zone.min_x + zone.max_x) / 2;
  }

  /** The cards in hand that are part of the answer so far. */
  get raised(): string[] {
    return this.holding ? [this.holding] : [];
  }

  get confirmation(): string {
    return this.armed ? this.word(this.armed) : "";
  }

  /** Where a player is drawn, and any other place from which he can be picked up. */
  placesOf(player: Player): Point[] {
    return player.at ? [player.at] : [];
  }

  draggable(_: Player): boolean {
    return false;
  }

  select(player: Player): void {
    this.selected = player.id;
  }

  point(_: Spot | null): void {}

  pick(..._: [Spot, Manner]): void {}

  cancel(): void {
    this.forget();
    this.holding = null;
  }

  confirm(): void {
    if (this.#work) this.inTurn(async () => this.#send());
    else this.#send();
  }

  #send(): void {
    if (this.armed) void this.table.act(this.armed);
  }

  /** Why a card in hand cannot be played now. */
  cardRefusal(id: string): Coded | null {
    const held = this.table.controls.cards.find(({ card }) => card === id);
    return held ? held.refusal : { code: "takkure-page-play-later", rule: "T39" };
  }

  pickCard(id: string): void {
    this.refusal = this.cardRefusal(id);
    this.holding = this.refusal || this.holding === id ? null : id;
  }

  /** The players on whom the card that is held may be played. */
  get bearers(): Offer[] {
    const { controls, act, hint } = this.table;
    const players = controls.cards.find(({ card }) => card === this.holding)?.players ?? [];
    return players.map((player) => ({
      id: player,
      label: this.name(player),
      glyph: "card",
      hinted: hint()?.kind === "card" && hint()?.player === player,
      run: () => {
        const card = this.holding!;
        const answering = isAbility(this.table.prompt.kind);
        return act(
          answering
            ? { kind: "ability-respond", card, piece: player }
            : { kind: "card", card, player },
        );
      },
    }));
  }

  /** A button that sends one action as it stands. */
  offer(action: Action, more: Partial<Offer> = {}): Offer {
    const hint = this.table.hint();
    const same = ([key, value]: [string, unknown]) =>
      String(hint?.[key as keyof Action]) === String(value);
    return {
      id: Object.values(action).join(" "),
      label: more.label ?? this.word(action),
      glyph: action.kind,
      hinted: Object.entries(action).every(same),
      run: () => this.table.act(action),
      ...more,
    };
  }

  protected name(player: string): string {
    return this.table.say("takkure-page-name", { player });
  }

  protected word(action: Action): string {
    const { say, prompt } = this.table;
    if (!isAbility(action.kind)) return say(`takkure-action-${action.kind}`, action);
    // The question has already said what the ability does.
    if (prompt.kind === "ability-may" && action.clause) return say("ability-page-use");
    return say(action.kind, { piece: "", card: "", place: "", ...action });
  }

  protected short(kind: string): string {
    return this.table.say("takkure-page-do", { kind });
  }

  protected at(id: unknown): Point {
    return playerOf(this.table.board, id)!.at!;
  }

  protected chanceTag(at: Point, kind: string, chance?: number, player?: string): Tag {
    const tone = kind === "tackle" || kind === "steal" ? "threat" : "chance";
    return {
      shape: "tag",
      at,
      word: this.short(kind),
      text: chance === undefined ? "" : percent(chance),
      glyph: kind,
      tone,
      player,
    };
  }

  /** The move being pointed at, with its ruler. */
  protected get ruler(): Mark[] {
    return (this.seen?.paths ?? []).flatMap(({ player, points, length, limit }): Mark[] => [
      { shape: "path", tone: "move", points },
      { shape: "ghost", at: points.at(-1)!, player },
      {
        shape: "tag",
        tone: "ruler",
        at: points.at(-1)!,
        text: `${inches(length)} / ${inches(limit)}`,
      },
    ]);
  }

  protected forget(): void {
    this.#latest++;
    this.seen = this.armed = this.refusal = this.#queued = null;
  }

  /** Preview what a moving pointer is on: one request at a time, and always the newest. */
  protected async follow(action: Action): Promise<void> {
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
  protected async look(action: Action): Promise<Action | null> {
    const turn = ++this.#latest;
    this.#queued = null;
    const seen = await this.table.preview(action);
    if (turn === this.#latest) {
      this.seen = seen;
      this.refusal = seen && !seen.action ? seen.refusal : null;
    }
    // With the server out of reach, sending the action is what tells the user so.
    return seen ? seen.action : action;
  }

  /** Do something that waits for the server, after all else that does. Confirming waits for it. */
  protected inTurn(work: () => Promise<unknown>): void {
    const mine = (this.#work ?? Promise.resolve()).then(work).finally(() => {
      if (this.#work === mine) this.#work = null;
    });
    this.#work = mine;
  }

  /** Send the nearest legal action, or hold it for the confirming button. */
  protected propose(action: () => Action, manner: Manner): void {
    this.inTurn(async () => {
      const legal = await this.look(action());
      if (legal && manner === "sure") void this.table.act(legal);
      else if (legal) this.armed = legal;
      else this.#rebuff = this.refusal;
    });
  }
}
