/** What the user has picked so far towards one answer, and what that puts on the screen. */

import { isAbility } from "$src/abilities/prompts";
import type { Chance, Prompt } from "$src/games/contract";
import { percent } from "$src/lib/language.svelte";
import type { Say } from "$src/lib/naming";
import type { Coded } from "$src/lib/refusal";
import type { Answer, Selection } from "$src/stage/selection.svelte";
import { inches, playerOf } from "../lookup";
import type { Mark, Tag } from "../pitch/marks";
import type { Action, Board, Controls, Odds, Player, Point, Preview, Reroll, Test } from "../types";
import { Previews } from "./previews.svelte";

export interface Table {
  board: Board;
  controls: Controls;
  prompt: Prompt;
  selection: Selection<Action>;
  say: Say;
  hint: () => Action | null;
  preview: (action: Action) => Promise<Preview | null>;
}

/** A place on the pitch, and who or what is there. `aside` is Shift or a right click. */
export interface Spot {
  at: Point;
  player?: Player;
  /** Whether it is his label that is pointed at, and not his base. */
  label?: boolean;
  ball?: boolean;
  dragged?: boolean;
  aside?: boolean;
}

/** A button under the pitch. It selects, and never sends. One with a refusal says why instead. */
export interface Offer {
  id: string;
  label: string;
  glyph?: string;
  chance?: number;
  refusal?: Coded | null;
  pressed?: boolean;
  hinted?: boolean;
  run: () => void;
  /** Called with true when it is pointed at, and false when it no longer is. */
  point?: (on: boolean) => void;
}

export const same = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

/** A kick-off's steps after which the same coach decides again. */
const LEAD_ON = ["kick_off", "template", "kick", "place_ball"];

export class Decision {
  readonly table: Table;
  /** The player who is being moved or given an order. */
  selected = $state<string | null>(null);
  /** An individual card that waits to be given a player. */
  holding = $state<string | null>(null);

  protected readonly previews: Previews;
  /** Why the last choice was refused. It outlasts pointing, so that its rule can be reached. */
  protected refusal = $state.raw<Coded | null>(null);
  /** The choices that wait for the server, until another answer is selected. */
  protected pending = $state.raw<unknown[] | null>(null);

  constructor(table: Table) {
    this.table = table;
    this.previews = new Previews(table.preview);
  }

  /** Called once, when the decision is first shown. It must select no answer. */
  begin(): void {}

  /** The server's account of what is pointed at or selected. */
  get seen(): Preview | null {
    return this.previews.seen;
  }

  /** What the commit button would send. */
  get armed(): Action | null {
    return this.table.selection.answer?.actions[0] ?? null;
  }

  /** Why not: for what is pointed at, or else for what was last chosen. */
  get reason(): Coded | null {
    return this.previews.refusal ?? this.refusal;
  }

  /** Every click, tap or key that chooses something goes through here. */
  choose(choice: () => void, refusal?: Coded | null): void {
    if (this.table.selection.busy) return;
    this.previews.refusal = null;
    this.refusal = refusal ?? null;
    if (!refusal) choice();
  }

  /** And all pointing through here, so that it cannot replace the preview of a fresh choice. */
  hover(show: () => void): void {
    if (!this.previews.working && !this.holding) show();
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

  /** All the buttons: the decision's own and the abilities used at will, or a card's bearers. */
  get buttons(): Offer[] {
    if (this.holding) return this.bearers;
    const { tokens } = this.table.controls;
    const offers = [...this.offers, ...tokens.map((action) => this.offer(action))];
    return offers.sort((one, other) => Number(!!one.refusal) - Number(!!other.refusal));
  }

  get odds(): Odds | null {
    return null;
  }

  get test(): Test | null {
    return null;
  }

  /** The chances that go with `test` or with what was declared, once all opposition is counted. */
  get figures(): { label: string; chance: Chance }[] {
    return [];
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

  /** Whether there is anything for `back` to drop. */
  get begun(): boolean {
    return !!(this.holding ?? this.armed ?? this.pending);
  }

  /** Where a player is drawn. */
  placeOf(player: Player): Point | null {
    return player.at;
  }

  draggable(_: Player): boolean {
    return false;
  }

  select(player: Player): void {
    this.selected = player.id;
  }

  point(_: Spot | null): void {}

  pick(_: Spot): void {}

  /** Drops the last thing that was picked. */
  back(): void {
    this.holding = null;
    this.forget();
  }

  /** Why a card in hand cannot be played now. */
  cardRefusal(id: string): Coded | null {
    const held = this.table.controls.cards.find(({ card }) => card === id);
    return held ? held.refusal : { code: "takkure-page-play-later", rule: "T39" };
  }

  pickCard(id: string): void {
    if (id === this.holding) return;
    this.arm(null);
    this.holding = id;
    if (this.bearers.length === 1) this.bearers[0].run();
  }

  /** The players on whom the card that is held may be played. */
  get bearers(): Offer[] {
    const { controls, prompt } = this.table;
    const card = this.holding!;
    return (controls.cards.find((held) => held.card === card)?.players ?? []).map((player) => {
      const action: Action = isAbility(prompt.kind)
        ? { kind: "ability-respond", card, piece: player }
        : { kind: "card", card, player };
      const run = () => this.arm(action);
      return this.offer(action, { id: player, label: this.name(player), glyph: "card", run });
    });
  }

  /** Selects an answer, or none. One that is still being previewed is then dropped. */
  arm(action: Action | null, more?: Partial<Answer<Action>>): void {
    const { selection } = this.table;
    this.pending = null;
    if (!action) return selection.select(null);
    const leadsOn = selection.canPlan && LEAD_ON.includes(action.kind);
    const label = this.short(leadsOn && action.kind !== "place_ball" ? "next" : action.kind);
    selection.select({ key: action.kind, label, actions: [action], leadsOn, ...more });
  }

  word(action: Action): string {
    const { say, prompt } = this.table;
    if (!isAbility(action.kind)) return say(`takkure-action-${action.kind}`, action);
    // The question has already said what the ability does.
    if (prompt.kind === "ability-may" && action.clause) return say("ability-page-use");
    return say(action.kind, { piece: "", card: "", place: "", ...action });
  }

  /** A button that selects one action as it stands. */
  protected offer(action: Action, more: Partial<Offer> = {}): Offer {
    const fits = (other: Action | null) =>
      Object.entries(action).every(([key, value]) => same(other?.[key as keyof Action], value));
    return {
      id: Object.values(action).join(" "),
      label: more.label ?? this.word(action),
      glyph: action.kind,
      pressed: fits(this.armed),
      hinted: fits(this.table.hint()),
      run: () => (this.forget(), this.arm(action)),
      ...more,
    };
  }

  /** A button for each of these players, who may be hard to pick out of a ruck. */
  protected roster(players: { player: string }[]): Offer[] {
    return players.map(({ player }) => ({
      id: player,
      label: this.name(player),
      run: () => this.select(playerOf(this.table.board, player)!),
    }));
  }

  /** The button that goes on to plan the next step, and sends both together. */
  protected get andThen(): Offer {
    const run = () => this.table.selection.plan();
    return { id: "then", label: this.short("then"), glyph: "plan", run };
  }

  protected name(player: string): string {
    return this.table.say("takkure-page-name", { player });
  }

  protected short(kind: string): string {
    return this.table.say("takkure-page-do", { kind });
  }

  protected at(id: unknown): Point {
    return playerOf(this.table.board, id)!.at!;
  }

  protected chanceTag(player: string, kind: string, chance?: number): Tag {
    return {
      shape: "tag",
      at: this.at(player),
      word: this.short(kind),
      text: chance === undefined ? "" : percent(chance),
      glyph: kind,
      tone: kind === "tackle" || kind === "steal" ? "threat" : "chance",
      player,
    };
  }

  /** The move being pointed at, with its ruler. */
  protected get ruler(): Mark[] {
    return (this.seen?.paths ?? []).flatMap(({ player, points, length, limit }): Mark[] => [
      { shape: "path", tone: "move", points },
      { shape: "ghost", at: points.at(-1)!, player, grip: !!this.armed },
      {
        shape: "tag",
        tone: "ruler",
        at: points.at(-1)!,
        text: `${inches(length)} / ${inches(limit)}`,
      },
    ]);
  }

  protected forget(): void {
    this.previews.clear();
    this.arm(null);
  }

  /** Nothing can be committed until the server has answered. Then the nearest legal action is. */
  protected propose(action: () => Action, take = (legal: Action | null) => legal): void {
    const batch = this.pending ?? [];
    const place = batch.push(action);
    this.arm(null);
    this.pending = batch;
    this.previews.inTurn(async () => {
      const legal = this.pending === batch ? await this.previews.look(action()) : null;
      if (this.pending !== batch) return;
      const taken = take(legal);
      this.refusal = this.previews.refusal;
      if (place === batch.length) this.arm(taken);
    });
  }
}
