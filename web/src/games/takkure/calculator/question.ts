/** From the calculator's form to the question that the server takes. */

export const REROLLS = ["never", "always", "tested"];

/** `wits` is the target of the INT test that a `tested` reroll needs. */
export interface Roller {
  target: number;
  dice: number;
  rerolls: string;
  wits: number;
}

const RIVALS = ["against", "second", "third", "fourth"];
export const MOST_RIVALS = RIVALS.length;

export const plainRoller = (): Roller => ({ target: 7, dice: 1, rerolls: "never", wits: 7 });

/** In twelfths. */
const rerollOf = ({ rerolls, wits }: Roller) => ({ always: 12, tested: wits })[rerolls] ?? 0;

export function questionOf([own, ...rivals]: Roller[]): Record<string, number> {
  const theirs = rivals.flatMap((rival, index) => [
    [RIVALS[index], rival.target],
    [`${RIVALS[index]}_dice`, rival.dice],
    [`${RIVALS[index]}_reroll`, rerollOf(rival)],
  ]);
  return {
    target: own.target,
    dice: own.dice,
    reroll: rerollOf(own),
    ...Object.fromEntries(theirs),
  };
}
