import type { GameEvent } from "$src/games/contract";
import { rollOf } from "./rolls";

export interface Luck {
  /** Over the rolls that count successes. */
  successes: number;
  expected: number;
  /** For each kind of die, by its sides, how often each face came up. */
  faces: Map<number, number[]>;
}

export function luckOf(events: GameEvent[], seat: number): Luck {
  const luck: Luck = { successes: 0, expected: 0, faces: new Map() };
  for (const roll of events.map(rollOf)) {
    if (roll?.seat !== seat || !(roll.sides >= 2 && roll.sides <= 100)) continue;
    const counts = luck.faces.get(roll.sides) ?? Array<number>(Math.floor(roll.sides)).fill(0);
    luck.faces.set(roll.sides, counts);
    for (const face of roll.dice) if (face - 1 in counts) counts[face - 1]++;
    if (roll.successes != null && roll.expected != null) {
      luck.successes += roll.successes;
      luck.expected += roll.expected / 1000;
    }
  }
  return luck;
}

export const total = (values: number[]) => values.reduce((sum, value) => sum + value, 0);

/**
 * How often fair dice give faces at least this uneven, by Pearson's chi-squared test.
 * Null with fewer than five rolls a face, where that test does not hold.
 */
export function evenness(counts: number[]): number | null {
  const mean = total(counts) / counts.length;
  if (mean < 5) return null;
  const x = total(counts.map((count) => (count - mean) ** 2 / mean)) / 2;
  if (x > 200) return Number.MIN_VALUE;
  // The series of the lower incomplete gamma function, whose `a` is a whole number of halves.
  const a = (counts.length - 1) / 2;
  let term = x ** a * Math.exp(-x) * (Number.isInteger(a) ? 1 : 1 / Math.sqrt(Math.PI));
  for (let factor = a; factor > 0; factor--) term /= factor;
  let below = 0;
  for (let n = 1; n < 600; n++) {
    below += term;
    term *= x / (a + n);
  }
  return Math.max(1 - below, Number.MIN_VALUE);
}
