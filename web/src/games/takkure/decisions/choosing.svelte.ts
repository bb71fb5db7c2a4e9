/** A prompt with a few listed answers. One that names a player can be given by pointing at him. */

import { playerOf } from "../lookup";
import type { Mark } from "../pitch/marks";
import type { Controls, Odds, Reroll, Test } from "../types";
import { Decision, same, type Offer, type Spot } from "./decision.svelte";

type Choice = Controls["choices"][number];

function soleOf({ action }: Choice): string | undefined {
  const named = action.players ?? [action.kind === "ability-pick" ? action.piece : action.player];
  return named.length === 1 && !action.card ? named[0] : undefined;
}

export class Choosing extends Decision {
  #pointed = $state.raw<Choice | null>(null);
  /** A kick is listed once for each boost. One button steps through them instead. */
  #boost = $state(0);

  get #choices(): Choice[] {
    const { choices } = this.table.controls;
    return choices.filter(
      ({ action }) => action.kind !== "kick" || (action.boost ?? 0) === this.#boost,
    );
  }

  /** The answer that is selected, or else pointed at. */
  get #current(): Choice | null {
    return this.#choices.find(({ action }) => same(action, this.armed)) ?? this.#pointed;
  }

  get #weighed(): Choice | undefined {
    if (this.#current?.test || this.#current?.figure) return this.#current;
    return this.#choices.find((one) => (one.test || one.figure) && !soleOf(one));
  }

  get odds(): Odds | null {
    return this.#weighed?.odds ?? null;
  }

  get test(): Test | null {
    return this.#weighed?.test ?? null;
  }

  /** A defender's card is set beside playing none. */
  get figures() {
    const { say, prompt } = this.table;
    const [none] = this.#choices;
    const compares = prompt.kind === "respond" && this.#weighed !== none;
    return [...(compares ? [none] : []), this.#weighed].flatMap((choice) => {
      if (!choice?.figure) return [];
      const { meaning, chance } = choice.figure;
      const what = say("takkure-chance", { meaning });
      const card = choice.action.card ?? null;
      const label =
        prompt.kind === "respond" ? say("takkure-page-with-card", { what, card }) : what;
      return [{ label, chance }];
    });
  }

  get reroll(): Reroll | null {
    return this.#weighed?.reroll ?? null;
  }

  #for(spot: Spot | null): Choice | undefined {
    return spot?.player && this.#choices.find((choice) => soleOf(choice) === spot.player!.id);
  }

  point(spot: Spot | null): void {
    this.#pointed = this.#for(spot) ?? this.#pointed;
  }

  pick(spot: Spot): void {
    const choice = this.#for(spot);
    if (choice) this.arm(choice.action);
  }

  #label(choice: Choice): string {
    const { kind, players } = choice.action;
    if (kind === "kick") return this.name(soleOf(choice)!);
    if (kind === "card") return this.table.say("takkure-page-card-on", choice.action);
    if (kind !== "catch") return this.word(choice.action);
    return this.table.say("takkure-page-catchers", { players, count: players.length });
  }

  get offers(): Offer[] {
    const offers = this.#choices.map((choice) =>
      this.offer(choice.action, {
        label: this.#label(choice),
        pressed: same(choice.action, this.armed),
        chance: (choice.reroll?.wins ?? choice.figure?.chance)?.value,
        point: (on) => on && (this.#pointed = choice),
      }),
    );
    const kicks = this.table.controls.choices.filter(({ action }) => action.kind === "kick");
    const most = Math.max(0, ...kicks.map(({ action }) => Number(action.boost ?? 0)));
    if (!most) return offers;
    const run = () => {
      const kicker = this.armed?.player;
      this.#boost = (this.#boost + 1) % (most + 1);
      this.#pointed = null;
      this.arm(this.#choices.find((one) => soleOf(one) === kicker)?.action ?? null);
    };
    const label = this.table.say("takkure-page-boost", { boost: this.#boost });
    return [...offers, { id: "boost", label, glyph: "token", pressed: this.#boost > 0, run }];
  }

  get marks(): Mark[] {
    const marks = this.#choices.flatMap((choice): Mark[] => {
      const player = soleOf(choice);
      if (!player) return [];
      const { test, figure } = choice;
      if (!test) return [{ shape: "halo", at: this.at(player) }];
      return [this.chanceTag(player, test.test, figure?.chance.value)];
    });
    const { player, action } = this.table.controls.declared ?? {};
    const start = playerOf(this.table.board, player)?.at;
    const target = playerOf(this.table.board, action?.receiver)?.at;
    if (start && target)
      marks.push({ shape: "path", tone: "pass", points: [action!.at ?? start, target] });
    if (start && action!.path)
      marks.push({ shape: "path", tone: "declared", points: [start, ...action!.path] });
    return marks;
  }
}
