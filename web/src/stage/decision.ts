import type { Params } from "$src/lib/refusal";

/** Any game's action. A board's types take its game's own union in place of this. */
export interface Action {
  kind: string;
  [argument: string]: unknown;
}

export interface Prompt {
  kind: string;
  params: Params;
}
