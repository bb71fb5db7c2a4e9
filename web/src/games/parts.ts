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

interface EventStyle {
  beats?: contract.Pace;
  headline?: contract.Headline;
  owner?: contract.Owner;
  sum?: contract.Sum;
  mark?: contract.Marker;
}

const components = import.meta.glob("./*/{Board,Calculator,Cover,Options,Side,Summary}.svelte", {
  import: "default",
});
const paces = import.meta.glob<EventStyle>("./*/pace.ts", { eager: true });

/** Null if the game has no such part. */
export async function part<Name extends keyof Parts>(
  game: string,
  name: Name,
): Promise<Component<Parts[Name]> | null> {
  const load = components[`./${game}/${name}.svelte`];
  return load ? ((await load()) as Component<Parts[Name]>) : null;
}

/** How the game likes its events shown. */
export function eventStyleOf(game: string): EventStyle {
  return paces[`./${game}/pace.ts`] ?? {};
}
