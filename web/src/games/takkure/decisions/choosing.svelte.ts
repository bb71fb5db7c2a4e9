/** A prompt with a few listed answers. One that names a player can be given by pointing at him. */

import type { Mark } from "../pitch/marks";
import type { Controls, Reroll, Test } from "../types";
import { Decision, type Manner, type Offer, type Spot } from "./decision.svelte";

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

  get #weighed(): Choice | undefined {
    if (this.#pointed?.test || this.#pointed?.figure) return this.#pointed;
    return this.#choices.find((one) => one.test && !soleOf(one));
  }

  get test(): Test | null {
    return this.#weighed?.test ?? null;
  }

  get figure() {
    const figure = this.#weighed?.figure;
    if (!figure) return null;
    const { meaning, chance } = figure;
    return { label: this.table.say("takkure-chance", { meaning }), chance };
  }

  get reroll(): Reroll | null {
    return this.#weighed?.reroll ?? null;
  }

  #for(spot: Spot | null): Choice | undefined {
    return spot?.player && this.#choices.find((choice) => soleOf(choice) === spot.player!.id);
  }

  point(spot: Spot | null): void {
    if (!this.armed) this.#pointed = this.#for(spot) ?? this.#pointed;
  }

  pick(spot: Spot, manner: Manner): void {
    const choice = this.#for(spot) ?? null;
    const again = !!this.armed && choice === this.#pointed;
    this.#pointed = choice;
    this.armed = choice && choice.action;
    if (again || manner === "sure") this.confirm();
  }

  #label(choice: Choice): string {
    const { kind, players } = choice.action;
    if (kind === "kick") return this.name(soleOf(choice)!);
    if (kind !== "catch") return this.word(choice.action);
    return this.table.say("takkure-page-catchers", { players, count: players.length });
  }

  get offers(): Offer[] {
    const offers = this.#choices.map((choice) =>
      this.offer(choice.action, {
        label: this.#label(choice),
        chance: (choice.reroll?.wins ?? choice.figure?.chance)?.value,
        point: (on) => on && !this.armed && (this.#pointed = choice),
      }),
    );
    const kicks = this.table.controls.choices.filter(({ action }) => action.kind === "kick");
    const most = Math.max(0, ...kicks.map(({ action }) => Number(action.boost ?? 0)));
    if (!most) return offers;
    const run = () => {
      this.#boost = (this.#boost + 1) % (most + 1);
      this.#pointed = this.armed = null;
    };
    const label = this.table.say("takkure-page-boost", { boost: this.#boost });
    return [...offers, { id: "boost", label, glyph: "token", pressed: this.#boost > 0, run }];
  }

  get marks(): Mark[] {
    return this.#choices.flatMap((choice): Mark[] => {
      const player = soleOf(choice);
      if (!player) return [];
      const at = this.at(player);
      const { test, figure } = choice;
      return [
        test ? this.chanceTag(at, test.test, figure?.chance.value, player) : { shape: "halo", at },
      ];
    });
  }
}
