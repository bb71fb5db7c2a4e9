/** Step 4, or a step of a set play: a roll, picked by pointing at whoever it concerns, or a move. */

import { signed } from "$src/lib/language.svelte";
import type { Coded } from "$src/lib/refusal";
import { toggled } from "../lookup";
import type { Mark } from "../pitch/marks";
import type { Action, Odds, Point } from "../types";
import type { Manner, Offer, Spot } from "./decision.svelte";
import { Walk } from "./walk.svelte";

/** A pass is known by its receiver, and any other roll by its kind. */
const keyOf = ({ action }: Odds) => String(action.receiver ?? action.kind);

export class SecondAction extends Walk {
  /** The odds of every open roll, with the cards and the boost chosen, so pointing waits for nothing. */
  #rolls = $state.raw<Odds[]>([]);
  #pointed = $state<string | null>(null);
  #cards = $state.raw<string[]>([]);
  #boost = $state(0);

  protected get walker() {
    return this.table.controls.second!;
  }

  get #plain(): Odds[] {
    return [...this.walker.kinds, ...this.walker.receivers].flatMap(({ odds }) => odds ?? []);
  }

  begin(): void {
    super.begin();
    this.#rolls = this.#plain;
    // With one thing to do and nowhere to run, its odds are shown unasked.
    if (this.#rolls.length === 1 && !this.placing) this.#show(keyOf(this.#rolls[0]));
  }

  #roll(key: string | null): Odds | undefined {
    return this.#rolls.find((odds) => keyOf(odds) === key);
  }

  get odds(): Odds | null {
    return this.#roll(this.#pointed) ?? null;
  }

  get focus(): number {
    const { odds } = this;
    return odds?.test === "pass" ? this.at(odds.action.receiver)[0] : super.focus;
  }

  get raised(): string[] {
    return this.#cards;
  }

  get advice(): string {
    if (!this.#rolls.length) return this.placing ? super.advice : "";
    return this.table.say("takkure-page-advice-second", { moves: this.placing });
  }

  /** The stretches of the move from which the pass that is ready may be made. */
  get stretches(): Point[][] {
    const receiver = this.walker.receivers.find(({ player }) => player === this.armed?.receiver);
    return receiver?.release.filter(([from, to]) => String(from) !== String(to)) ?? [];
  }

  cancel(): void {
    super.cancel();
    this.#pointed = null;
  }

  pickCard(id: string): void {
    this.refusal = this.cardRefusal(id);
    if (this.refusal) return;
    this.#cards = toggled(this.#cards, id);
    this.#dress();
  }

  #dress(): void {
    const held = this.table.controls.cards;
    this.#revise(() =>
      this.#plain.map(({ action, test }) => {
        const fits = (id: string) => held.find(({ card }) => card === id)?.goes_with.includes(test);
        return { ...action, cards: this.#cards.filter(fits), boost: this.#boost } as Action;
      }),
    );
  }

  /** Change the release point or the sharing of the dice of the roll that is ready. */
  tune(changes: Partial<Pick<Action, "at" | "against">>): void {
    this.#revise(() =>
      this.armed ? [{ ...this.armed, against: undefined, ...changes } as Action] : [],
    );
  }

  #revise(actions: () => Action[]): void {
    this.inTurn(async () => {
      const answers = await Promise.all(actions().map(this.table.preview));
      const fresh = answers.flatMap((answer) => answer?.odds ?? []);
      this.#rolls = this.#rolls.map((old) => fresh.find((one) => keyOf(one) === keyOf(old)) ?? old);
      this.refusal = answers.find((answer) => answer?.refusal)?.refusal ?? null;
      if (this.armed && this.odds) this.armed = this.odds.action;
    });
  }

  /** The roll that a spot stands for, whether or not it is open. */
  #meaning({ player, ball }: Spot): string | null {
    const { holder } = this.table.board.ball;
    const self = this.walker.player;
    if (player?.id === self) return ["try", "dodge", "pick_up"].find((k) => this.#roll(k)) ?? null;
    if (player ? player.id === holder : ball && this.#roll("pick_up")) return "pick_up";
    if (player?.order === "tackle") return "charge";
    return holder === self && player?.seat === this.table.board.attacker ? player.id : null;
  }

  #why(key: string): Coded | null {
    const { kinds, receivers } = this.walker;
    const entry = kinds.find(({ kind }) => kind === key) ?? receivers.find((r) => r.player === key);
    return entry?.refusal ?? null;
  }

  #show(key: string): void {
    this.forget();
    this.#pointed = key;
    this.refusal = this.#why(key);
  }

  /** Dice that can be shared out always wait for the coach. */
  #take(key: string, manner: Manner): void {
    const again = !!this.armed && this.#pointed === key;
    const direct = manner === "sure" && !this.armed;
    this.#show(key);
    this.armed = this.odds?.action ?? null;
    if (again || (direct && !this.odds?.splits)) this.confirm();
  }

  point(spot: Spot | null): void {
    if (this.armed) return;
    const key = spot && this.#meaning(spot);
    if (key) return this.#show(key);
    // The last odds stay while the pointer is off the pitch, so that their rules can be reached.
    if (spot && this.placing) this.#pointed = null;
    super.point(spot);
  }

  pick(spot: Spot, manner: Manner): void {
    const key = this.#meaning(spot);
    if (key) return this.#take(key, manner);
    if (this.armed && this.odds) return this.cancel();
    this.#pointed = null;
    if (this.placing) super.pick(spot, manner);
    else this.refusal = this.#why("move");
  }

  /** The roll of a kind that is pointed at, or else the likeliest. */
  #best(kind: string): Odds | undefined {
    if (this.odds?.test === kind) return this.odds;
    const rolls = this.#rolls.filter(({ test }) => test === kind);
    return rolls.sort((one, other) => other.success.value - one.success.value)[0];
  }

  get offers(): Offer[] {
    const kinds = this.walker.kinds.filter(
      ({ kind, refusal }) => kind !== "move" && refusal?.code !== "takkure-not-in-play",
    );
    const offers = kinds.map(({ kind, refusal }): Offer => {
      const odds = this.#best(kind);
      const key = odds ? keyOf(odds) : kind;
      return this.offer({ kind } as Action, {
        label: this.short(kind),
        chance: odds?.success.value,
        refusal,
        pressed: this.armed?.kind === kind,
        // From here a pass is only made ready, since its receiver and release may be changed.
        run: (manner) => this.#take(key, kind === "pass" ? "proposes" : manner),
        point: (on) => on && !this.armed && this.#show(key),
      });
    });
    const { most_boost: most } = this.walker;
    if (most && this.#rolls.length) {
      const label = this.table.say("takkure-page-boost", { boost: this.#boost });
      const run = () => ((this.#boost = (this.#boost + 1) % (most + 1)), this.#dress());
      offers.push({ id: "boost", label, glyph: "token", pressed: this.#boost > 0, run });
    }
    const open = offers.filter(({ refusal }) => !refusal);
    return [...open, ...super.offers, ...offers.filter(({ refusal }) => refusal)];
  }

  get marks(): Mark[] {
    const { board, say } = this.table;
    const { player, route, receivers, bands, forward_line: x, direction } = this.walker;
    const { odds } = this;
    const marks: Mark[] = odds ? [] : super.marks;
    if (board.ball.holder === player && !this.#why("pass")) {
      const text = odds ? "" : say("takkure-page-forward-line");
      const from = odds?.test === "pass" ? odds.at : null;
      marks.push({ shape: "line", x: from?.[0] ?? x, direction, text, clear: this.at(player) });
    }
    marks.push({ shape: "path", tone: "trail", points: route });
    if (odds?.test === "pass") {
      for (const { reach: radius, inches, modifier } of bands) {
        const text = `${inches}″ ${signed(modifier)}`;
        if (radius) marks.push({ shape: "circle", tone: "band", at: odds.at, radius, text });
      }
      for (const points of receivers.find((r) => r.player === this.#pointed)?.release ?? []) {
        marks.push({ shape: "path", tone: "release", points });
      }
      marks.push({ shape: "path", tone: "pass", points: [odds.at, this.at(this.#pointed)] });
    }
    for (const roll of this.#rolls) {
      const others = board.players.filter((one) => one.at && one.id !== player);
      const spots: Spot[] = others.map((one) => ({ at: one.at!, player: one }));
      const self = board.players.find(({ id }) => id === player);
      spots.push({ at: this.at(player), player: self });
      const spot = spots.find((one) => this.#meaning(one) === keyOf(roll));
      if (spot) marks.push(this.chanceTag(spot.at, roll.test, roll.success.value, spot.player?.id));
    }
    return marks;
  }
}
