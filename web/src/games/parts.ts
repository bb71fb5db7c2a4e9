/** Finds each game's components by their file names, and loads them when they are first shown. */

import type { Component } from "svelte";
import type * as contract from "./contract";

interface Parts {
  Board: contract.BoardProps;
  Calculator: contract.CalculatorProps;
  Cover: Record<string, never>;
  Options: contract.OptionsProps;
  Side: contract.SideProps;
  Summary: contract.SummaryProps;
}

const components = import.meta.glob("./*/{Board,Calculator,Cover,Options,Side,Summary}.svelte", {
  import: "default",
});
const paces = import.meta.glob<contract.Pace>("./*/pace.ts", { import: "beats", eager: true });

/** Null if the game has no such part. */
export async function part<Name extends keyof Parts>(
  game: string,
  name: Name,
): Promise<Component<Parts[Name]> | null> {
  const load = components[`./${game}/${name}.svelte`];
  return load ? ((await load()) as Component<Parts[Name]>) : null;
}

export function paceOf(game: string): contract.Pace | undefined {
  return paces[`./${game}/pace.ts`];
}
