/** Takkure's entries as a pack holds them. */

import type { Ability } from "$src/abilities/words";
import type { Entry, Worded } from "$src/workshop/api";

/** A card has a `moment` and `copies`, a play has `partners`, and a skill has a `kind`. */
export interface Power extends Entry {
  team?: string;
  moment?: string;
  copies?: number;
  partners?: number;
  kind?: string;
  abilities: Ability[];
}

export const ATTRIBUTES = [
  "move_attack",
  "move_defence",
  "control",
  "control_try",
  "strength",
  "reflexes",
  "intelligence",
  "armour",
  "body",
] as const;

export interface Player extends Entry, Record<(typeof ATTRIBUTES)[number], number> {
  team: string;
  position: string;
  skills: string[];
}

export interface Team extends Entry {
  blurb: Worded;
  ability_name?: Worded;
  abilities: Ability[];
  tokens: string;
  helmet: string;
  colour: string;
}

/** A team with its players, edited as one. A new player has no id yet. */
export interface Roster extends Team {
  players: (Player & { id?: string })[];
}
