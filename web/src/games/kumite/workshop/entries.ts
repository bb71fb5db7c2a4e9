/** Kumite's entries as a pack holds them. */

import type { Ability } from "$src/abilities/words";
import type { Entry, Worded } from "$src/workshop/api";

export interface Trait extends Entry {
  abilities: Ability[];
}

export interface Card extends Entry {
  type: string;
  cost: number;
  opportunities: number[];
  impact: number;
  zone: string;
  keywords: string[];
  abilities: Ability[];
}

export const POOLS = ["initiative", "movement", "action", "dex", "ref", "res"] as const;
export const OPPORTUNITIES = [1, 2, 3];
/** The square straight ahead. */
export const USUAL_ZONE = "G/^";

export type Attribute = (typeof POOLS)[number] | "stamina";
export type Deck = Record<string, number>;

export interface Fighter extends Entry, Record<Attribute, number> {
  blurb: Worded;
  arts: string[];
  traits: string[];
  deck: Deck;
}

export interface FurtherDeck extends Entry {
  fighter: string;
  cards: Deck;
}

export interface Art extends Entry {
  favours: string[];
  disfavours: string[];
}

export interface Mat extends Entry {
  rolls: number[];
  edge: string;
  movement: number;
  sand: boolean;
  exit_loses: boolean;
  home_advantage: boolean;
}

export function roleOf(type: string): "attack" | "defence" | "neutral" {
  return type === "neutral" ? type : ["block", "dodge"].includes(type) ? "defence" : "attack";
}

export const sizeOf = (deck: Deck): number => Object.values(deck).reduce((a, b) => a + b, 0);
