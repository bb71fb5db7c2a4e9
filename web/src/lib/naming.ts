import { getContext, setContext } from "svelte";
import { t, type Glossary } from "./language.svelte";
import type { Params } from "./refusal";

export type Say = (code: string, params?: Params) => string;

const KEY = Symbol("glossary");

/** Gives a match's names to every component below, so that none needs them passed down. */
export function provideGlossary(glossary: () => Glossary): void {
  setContext(KEY, glossary);
}

/** `t`, with the names of the surrounding match. Call it while the component is being set up. */
export function useSay(): Say {
  const glossary = getContext<(() => Glossary) | undefined>(KEY);
  return (code, params) => t(code, params, glossary?.());
}
