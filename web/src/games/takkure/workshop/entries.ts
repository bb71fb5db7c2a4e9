/** Takkure's entries as a pack holds them. */

import type { Entry, Worded } from "$src/workshop/api";

export interface Effect {
  effect: string;
  on?: string;
  amount: number;
  when: string;
}

/** A card has a `moment` and perhaps a team; a skill has a `kind`. */
export interface Power extends Entry {
  team?: string;
  moment?: string;
  kind?: string;
  int_test: boolean;
  effects: Effect[];
}

export interface Step {
  who: string;
  do: string;
  to?: string;
  distance?: number;
  bonus: number;
}

export interface Play extends Entry {
  team?: string;
  steps: Step[];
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
  ability: string;
  colour: string;
}

/** A team with its players, edited as one. A new player has no id yet. */
export interface Roster extends Team {
  players: (Player & { id?: string })[];
}
