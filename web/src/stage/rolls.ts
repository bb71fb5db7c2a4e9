import type { GameEvent, Modifier } from "$src/games/contract";

/** The parameters with which every game tells a fresh roll. */
export interface Roll {
  seat: number;
  sides: number;
  dice: number[];
  target?: number;
  base?: number;
  modifiers?: Modifier[];
  successes?: number;
  /** Mean successes, in thousandths. */
  expected?: number;
}

export function rollOf({ params }: GameEvent): Roll | null {
  return Array.isArray(params.dice) ? (params as unknown as Roll) : null;
}

export function seatOf({ params }: GameEvent): number {
  return params.seat === 0 || params.seat === 1 ? params.seat : -1;
}
