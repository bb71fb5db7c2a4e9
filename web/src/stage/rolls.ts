import type { GameEvent, Modifier } from "$src/games/contract";
import { eventStyleOf } from "$src/games/parts";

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

export function seatOf(game: string, event: GameEvent): number {
  const seat = event.params.seat ?? eventStyleOf(game).owner?.(event);
  return seat === 0 || seat === 1 ? seat : -1;
}
