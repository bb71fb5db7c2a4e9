/** Step 1: a player and his move, with a turning point or a set play if wanted. */

import type { Coded } from "$src/lib/refusal";
import type { Answer } from "$src/stage/selection.svelte";
import { playerOf } from "../lookup";
import type { Mark } from "../pitch/marks";
import type { Action, Player, Point } from "../types";
import { Decision, type Offer, type Spot } from "./decision.svelte";

/** The first actions that a second may follow. */
const GOES_ON = ["move", "play", "stand_up", "ground_pass"];

export class FirstAction extends Decision {
  /** The turning point, and the reach that is left from there. */
  #turn = $state.raw<{ at: Point; left: number } | null>(null);
  #turning = $state(false);
  #play = $state<string | null>(null);
  #partners = $state.raw<string[]>([]);

  get #first() {
    return this.table.controls.first!;
  }

  get #attacker() {
    return this.#first.attackers.find(({ player }) => player === this.selected);
  }

  get placing(): boolean {
    return !!this.#attacker?.reach;
  }

  get raised(): string[] {
    return this.#play ? [this.#play] : super.raised;
  }

  get advice(): string {
    const { say, board } = this.table;
    const carrier = playerOf(board, board.ball.holder);
    const ball = !carrier ? "loose" : carrier.down ? "grounded" : "carried";
    if (!this.#attacker) return say("takkure-page-advice-pick", { ball });
    if (this.#turning) return say("takkure-page-advice-turn");
    if (this.#play) return say("takkure-page-advice-play");
    if (this.#attacker.tires) return say("takkure-page-advice-tires", { player: this.selected });
    if (this.armed?.path?.length) return say("takkure-page-advice-adjust");
    return this.placing ? say("takkure-page-advice-move") : "";
  }

  get begun(): boolean {
    return super.begun || !!this.selected;
  }

  draggable({ id }: Player): boolean {
    return this.#first.attackers.some(({ player, reach }) => player === id && reach);
  }

  select({ id }: Player): void {
    if (id === this.selected) return;
    this.#reset();
    this.selected = id;
  }

  #reset(): void {
    super.back();
    this.selected = this.#turn = this.#play = null;
    this.#turning = false;
  }

  /** The destination goes first, then the turning point, then the player. */
  back(): void {
    if (this.holding || !(this.armed ?? this.pending ?? this.#turn)) return this.#reset();
    if (!this.armed && !this.pending) this.#turn = null;
    this.#rest();
  }

  arm(action: Action | null, more?: Partial<Answer<Action>>): void {
    if (action?.kind === "wait") more = { warning: this.table.say("takkure-page-idles", action) };
    if (action?.path?.length === 0) more = { label: this.short("stay") };
    super.arm(action, more);
  }

  cardRefusal(id: string): Coded | null {
    const held = this.#first.plays.find(({ play }) => play === id);
    return held ? held.refusal : super.cardRefusal(id);
  }

  pickCard(id: string): void {
    const held = this.#first.plays.find(({ play }) => play === id);
    if (id === this.#play || id === this.holding) return;
    this.#reset();
    if (!held) return super.pickCard(id);
    this.selected = this.table.board.ball.holder;
    this.#play = id;
    this.#partners = held.players;
    this.#rest();
  }

  /** With no place pointed at, a set play is shown from where the carrier stands. */
  #rest(): void {
    this.forget();
    if (this.#play) void this.previews.follow(this.#move());
  }

  #move(...ends: Point[]): Action {
    return this.#along(this.#turn ? [this.#turn.at, ...ends] : ends);
  }

  #along(path: Point[]): Action {
    if (this.#play) return { kind: "play", play: this.#play, players: this.#partners, path };
    return { kind: "move", player: this.selected!, path };
  }

  #ours({ player }: Spot): boolean {
    return player?.seat === this.table.board.attacker;
  }

  point(spot: Spot | null): void {
    const { armed, previews } = this;
    if (!this.placing) return;
    if (spot && !this.#ours(spot) && (spot.dragged || !armed))
      void previews.follow(this.#move(spot.at));
    else if (armed?.path || (this.#play && !armed)) void previews.follow(armed ?? this.#move());
    else previews.clear();
  }

  pick(spot: Spot): void {
    const { player } = spot;
    if (player && this.#ours(spot)) {
      if (this.#play && player.id !== this.selected) this.#name(player);
      else this.select(player);
    } else if (!this.placing) return;
    else if (this.#turning || (spot.aside && !this.#turn)) this.#turnAt(spot.at);
    else this.propose(() => this.#move(spot.at));
  }

  /** The team-mate takes the first role, and the others move down. */
  #name({ id }: Player): void {
    const { free } = this.#first.plays.find(({ play }) => play === this.#play)!;
    const order = [id, ...this.#partners.filter((other) => other !== id)];
    if (!free.includes(id)) {
      this.refusal = { code: "takkure-is-down", rule: "T39", params: { player: id } };
      return;
    }
    const path = this.armed?.path;
    this.#partners = order.slice(0, this.#partners.length);
    if (path) this.propose(() => this.#along(path));
    else this.#rest();
  }

  #turnAt(at: Point): void {
    this.#turning = false;
    this.forget();
    const leg = this.#move(at);
    this.previews.inTurn(async () => {
      const [path] = (await this.table.preview(leg))?.paths ?? [];
      if (path?.player !== this.selected) return;
      this.#turn = { at: path.points.at(-1)!, left: path.limit - path.length };
    });
  }

  #toggleTurn(): void {
    const end = this.armed?.path?.at(-1);
    if (end && !this.#turn) return this.#turnAt(end);
    this.#turning = !this.#turning && !this.#turn;
    this.#turn = null;
    this.forget();
  }

  get offers(): Offer[] {
    const attacker = this.#attacker;
    if (!attacker) return this.roster(this.#first.attackers);
    const { player } = attacker;
    const [moving, ...others] = attacker.kinds;
    const still = this.#along([]);
    const run = () => {
      this.#turn = null;
      this.#turning = false;
      this.propose(() => still);
    };
    const stay = { id: "stay", label: this.short("stay"), glyph: "stay", run };
    const offers = [
      this.offer(still, { ...stay, refusal: this.#play ? null : moving.refusal }),
      {
        id: "turn",
        label: this.short("turn"),
        glyph: "turn",
        refusal: moving.refusal,
        pressed: this.#turning || !!this.#turn,
        run: () => this.#toggleTurn(),
      },
    ];
    const kind = this.armed?.kind ?? "";
    const then = this.table.selection.canPlan && GOES_ON.includes(kind) ? [this.andThen] : [];
    if (this.#play) return [...offers, ...then];
    // Getting up and passing from the ground are worth a word only to someone who is down.
    const kinds = moving.refusal ? others : others.filter(({ refusal }) => !refusal);
    const rest = kinds.map(({ kind, refusal }) =>
      this.offer({ kind, player } as Action, { id: kind, label: this.short(kind), refusal }),
    );
    return [...(moving.refusal ? [...rest, offers[0]] : [...offers, ...rest]), ...then];
  }

  get marks(): Mark[] {
    const { attackers, defenders } = this.#first;
    const attacker = this.#attacker;
    if (!attacker) return attackers.map(({ player }) => ({ shape: "halo", at: this.at(player) }));
    const start = this.at(attacker.player);
    const marks: Mark[] = [];
    for (const { player, tackle_reach: radius } of defenders) {
      if (radius) marks.push({ shape: "circle", tone: "threat", at: this.at(player), radius });
    }
    const { at, left } = this.#turn ?? { at: start, left: attacker.reach };
    marks.push({ shape: "circle", tone: "reach", at, radius: left });
    if (this.#turn) marks.push({ shape: "path", tone: "move", points: [start, at] });
    if (this.#play) {
      this.#partners.forEach((player, index) => {
        const text = this.table.say("takkure-page-partner", { number: index + 1 });
        marks.push({ shape: "tag", tone: "chance", at: this.at(player), text, player });
      });
    }
    for (const { player, order, figure } of this.seen?.challenges ?? []) {
      marks.push({ ...this.chanceTag(player, order, figure?.chance.value), passive: true });
    }
    for (const { points } of this.seen?.rehearsal?.runs ?? []) {
      marks.push({ shape: "path", tone: `seat-${this.table.board.attacker}`, points });
    }
    for (const { action, success } of this.seen?.next ?? []) {
      if (action.receiver)
        marks.push({ ...this.chanceTag(action.receiver, "pass", success.value), passive: true });
    }
    return this.seen?.paths[0]?.length === 0 ? marks : [...marks, ...this.ruler];
  }
}
