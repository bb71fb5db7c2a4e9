/** Step 4, or a step of a set play: a roll, picked by pointing at whoever it concerns, or a move. */

import { percent, signed } from "$src/lib/language.svelte";
import type { Coded } from "$src/lib/refusal";
import type { Answer } from "$src/stage/selection.svelte";
import { playerOf, toggled } from "../lookup";
import { caption, type Mark } from "../pitch/marks";
import type { Action, Odds, Point } from "../types";
import type { Offer, Spot } from "./decision.svelte";
import { Walk } from "./walk.svelte";

/** It has no odds if a pack's abilities can turn out in too many ways to count. */
interface Roll {
  action: Action;
  odds: Odds | null;
}

/** A pass is known by its receiver, and any other roll by its kind. */
const keyOf = ({ action }: { action: Action }) => String(action.receiver ?? action.kind);

export class SecondAction extends Walk {
  /** The odds of every open roll, with the cards and the boost chosen, so pointing waits for nothing. */
  #rolls = $state.raw<Roll[]>([]);
  #pointed = $state<string | null>(null);
  /** The roll that he has chosen. It is selected whenever its odds are up to date. */
  taken = $state<string | null>(null);
  #cards = $state.raw<string[]>([]);
  #boost = $state(0);
  #revisions = 0;
  #revised = 0;

  protected get walker() {
    return this.table.controls.second!;
  }

  get #plain(): Roll[] {
    const { kinds, receivers } = this.walker;
    const own = kinds.filter(({ kind }) => kind !== "move" && kind !== "pass");
    return [...own, ...(this.#why("pass") ? [] : receivers)].flatMap((one) => {
      const bare = "kind" in one ? { kind: one.kind } : { kind: "pass", receiver: one.player };
      return one.refusal ? [] : { action: one.odds?.action ?? (bare as Action), odds: one.odds };
    });
  }

  /** Whether this step is being planned with the first action, before the defence has answered. */
  get #unanswered(): boolean {
    const [first] = this.table.selection.planned;
    return !!(first?.player ?? first?.play);
  }

  get begun(): boolean {
    return super.begun || this.#cards.length > 0;
  }

  begin(): void {
    super.begin();
    this.#rolls = this.#plain;
    // With one thing to do and nowhere to run, its odds are shown unasked.
    if (this.#rolls.length === 1 && !this.placing) this.#show(keyOf(this.#rolls[0]));
  }

  #roll(key: string | null): Roll | undefined {
    return this.#rolls.find((roll) => keyOf(roll) === key);
  }

  get odds(): Odds | null {
    return this.#roll(this.taken ?? this.#pointed)?.odds ?? null;
  }

  get focus(): number {
    const { odds } = this;
    return odds?.test === "pass" ? this.at(odds.action.receiver)[0] : super.focus;
  }

  get raised(): string[] {
    return this.#cards;
  }

  get advice(): string {
    const cards = this.armed ? (this.armed.cards ?? []) : this.#cards;
    if (cards.length) return this.table.say("takkure-page-advice-cards", { cards });
    if (this.#unanswered) return this.table.say("takkure-page-advice-planning");
    if (!this.#rolls.length || this.armed?.path) return this.placing ? super.advice : "";
    return this.table.say("takkure-page-advice-second", { moves: this.placing });
  }

  /** The stretches of the move from which the pass that is ready may be made. */
  get stretches(): Point[][] {
    const receiver = this.walker.receivers.find(({ player }) => player === this.taken);
    return receiver?.release.filter(([from, to]) => String(from) !== String(to)) ?? [];
  }

  back(): void {
    if (!this.armed) {
      this.#cards = [];
      this.#dress();
    }
    super.back();
  }

  protected forget(): void {
    super.forget();
    this.taken = this.#pointed = null;
  }

  /** Once the defence has answered, a set play's run and its next step go together. */
  arm(action: Action | null, more?: Partial<Answer<Action>>): void {
    const runs = action?.kind === "move" && this.#inPlay && !this.#unanswered;
    super.arm(action, runs ? { leadsOn: true } : more);
  }

  get #inPlay(): boolean {
    return this.table.prompt.kind === "play_step" && this.table.selection.canPlan;
  }

  pickCard(id: string): void {
    this.#cards = toggled(this.#cards, id);
    this.#dress();
  }

  #dress(): void {
    const held = this.table.controls.cards;
    this.#revise(() =>
      this.#plain.map(({ action }) => {
        const fits = (id: string) =>
          held.find(({ card }) => card === id)?.goes_with.includes(action.kind);
        return { ...action, cards: this.#cards.filter(fits), boost: this.#boost } as Action;
      }),
    );
  }

  /** Change the release point or the sharing of the dice of the roll that is ready. */
  tune(changes: Partial<Pick<Action, "at" | "against">>): void {
    this.#revise(() =>
      this.odds ? [{ ...this.odds.action, against: undefined, ...changes } as Action] : [],
    );
  }

  #revise(actions: () => Action[]): void {
    const turn = ++this.#revisions;
    if (this.taken) this.arm(null);
    this.previews.inTurn(async () => {
      const asked = actions();
      const answers = await Promise.all(asked.map(this.table.preview));
      // With the server out of reach, the roll is still the one that he asked for.
      const fresh = answers.flatMap((answer, index) => {
        const { action, odds } = answer ?? { action: asked[index], odds: null };
        return action ? { action, odds } : [];
      });
      this.#rolls = this.#rolls.map((old) => fresh.find((one) => keyOf(one) === keyOf(old)) ?? old);
      this.refusal = answers.find((answer) => answer?.refusal)?.refusal ?? null;
      this.#revised = turn;
      this.#armRoll();
    });
  }

  #armRoll(): void {
    const { action, odds } = this.#roll(this.taken) ?? {};
    if (!action || this.#revised < this.#revisions) return;
    const chance = odds ? percent(odds.success.value) : "";
    this.arm(action, { label: `${this.short(action.kind)} ${chance}` });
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
    this.previews.clear();
    this.#pointed = key;
    this.previews.refusal = this.#why(key);
  }

  #take(key: string): void {
    this.refusal = this.#why(key);
    if (!this.#roll(key)) return;
    this.forget();
    this.taken = key;
    this.#armRoll();
  }

  point(spot: Spot | null): void {
    const key = spot && !this.armed && (spot.player || !spot.dragged) && this.#meaning(spot);
    if (key) return this.#show(key);
    // The last odds stay while the pointer is off the pitch, so that their rules can be reached.
    if (spot && this.placing) this.#pointed = null;
    super.point(spot);
  }

  pick(spot: Spot): void {
    // A tap on his own base is how a run begins, so only his label stands for his roll.
    if (spot.player?.id === this.walker.player && !spot.label && this.placing) return;
    const key = !spot.dragged && this.#meaning(spot);
    if (key) this.#take(key);
    else if (!this.placing) this.refusal = this.#why("move");
    else {
      this.taken = this.#pointed = null;
      super.pick(spot);
    }
  }

  get offers(): Offer[] {
    const hint = this.table.hint();
    const offers = this.#rolls.map((roll): Offer => {
      const { action, odds } = roll;
      const key = keyOf(roll);
      return {
        id: key,
        label: action.receiver ? this.word(action) : this.short(key),
        glyph: action.kind,
        chance: odds?.success.value,
        pressed: this.taken === key,
        hinted: (hint?.receiver ?? hint?.kind) === key,
        run: () => this.#take(key),
        point: (on) => on && !this.armed && this.#show(key),
      };
    });
    for (const { kind, refusal } of this.walker.kinds) {
      if (kind === "move" || !refusal || refusal.code === "takkure-not-in-play") continue;
      const point = (on: boolean) => (this.previews.refusal = on ? refusal : null);
      offers.push(this.offer({ kind } as Action, { label: this.short(kind), refusal, point }));
    }
    const { most_boost: most } = this.walker;
    if (most && this.#rolls.length) {
      const label = this.table.say("takkure-page-boost", { boost: this.#boost });
      const run = () => ((this.#boost = (this.#boost + 1) % (most + 1)), this.#dress());
      offers.push({ id: "boost", label, glyph: "token", pressed: this.#boost > 0, run });
    }
    const plans = this.#inPlay && this.#unanswered && this.armed?.path;
    return [...offers, ...super.offers, ...(plans ? [this.andThen] : [])];
  }

  get marks(): Mark[] {
    const { board, say } = this.table;
    const { player, route, receivers, bands, forward_line: x, direction } = this.walker;
    const { odds } = this;
    const marks: Mark[] = odds && !this.seen?.paths.length ? [] : super.marks;
    if (board.ball.holder === player && !this.#why("pass")) {
      const from = odds?.test === "pass" ? odds.at : null;
      marks.push({ shape: "line", x: from?.[0] ?? x, direction });
      if (!odds) marks.push(caption(board, x, "forward", say("takkure-page-forward-line")));
    }
    marks.push({ shape: "path", tone: "trail", points: route });
    if (odds?.test === "pass") {
      for (const { reach: radius, inches, modifier } of bands) {
        const text = `${inches}″ ${signed(modifier)}`;
        if (radius) marks.push({ shape: "circle", tone: "band", at: odds.at, radius, text });
      }
      for (const points of receivers.find((r) => r.player === keyOf(odds))?.release ?? []) {
        marks.push({ shape: "path", tone: "release", points });
      }
      marks.push({ shape: "path", tone: "pass", points: [odds.at, this.at(keyOf(odds))] });
    }
    // Each roll is labelled on the player who stands for it: a rival or a team-mate, or else himself.
    const standing = board.players.filter(({ at, id }) => at && id !== player);
    standing.push(playerOf(board, player)!);
    for (const roll of this.#rolls) {
      const who = standing.find(
        (one) => this.#meaning({ at: one.at!, player: one }) === keyOf(roll),
      );
      if (who) marks.push(this.chanceTag(who.id, roll.action.kind, roll.odds?.success.value));
    }
    return marks;
  }
}
