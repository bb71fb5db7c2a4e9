/** A guide to a fighter's strength. It is ours and not a rule, so it never blocks a save. */

import type { Art, Attribute, Fighter } from "./entries";

export const PRICES: Record<Attribute, number> = {
  initiative: 2,
  movement: 2,
  action: 5,
  dex: 5,
  ref: 3,
  res: 2,
  stamina: 1,
};
const FAVOURED_TYPE = 3;
const DISFAVOURED_TYPE = -1;

/** What a fighter's arts favour and disfavour between them. Bonuses do not stack (K4). */
export function leanings(
  arts: string[],
  known: Record<string, unknown>,
): Pick<Art, "favours" | "disfavours"> {
  const own = arts.map((id) => known[id] as Art | undefined);
  const all = (verb: "favours" | "disfavours") => [
    ...new Set(own.flatMap((art) => art?.[verb] ?? [])),
  ];
  return { favours: all("favours"), disfavours: all("disfavours") };
}

export function artPoints(fighter: Fighter, arts: Record<string, unknown>): number {
  const { favours, disfavours } = leanings(fighter.arts, arts);
  const gains = favours.map((name) => PRICES[name as Attribute] ?? FAVOURED_TYPE);
  return gains.reduce((a, b) => a + b, disfavours.length * DISFAVOURED_TYPE);
}

export function points(fighter: Fighter, arts: Record<string, unknown>): number {
  const prices = Object.entries(PRICES) as [Attribute, number][];
  return prices.reduce(
    (sum, [name, price]) => sum + price * fighter[name],
    artPoints(fighter, arts),
  );
}

/** As much as the dearest house fighter costs. */
export function budget(house: Record<string, Record<string, unknown>>): number {
  return Math.max(
    ...Object.values(house.fighters).map((each) => points(each as Fighter, house.arts)),
  );
}
