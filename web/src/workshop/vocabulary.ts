import { t } from "$src/lib/language.svelte";
import type { Option } from "./fields/options";

export type Vocabulary = ReturnType<typeof vocabularyOf>;

/** A game's words, from its messages `GAME-term-GROUP`. A `label` names a field. */
export function vocabularyOf(game: string) {
  const term = (group: string, id: string): string => t(`${game}-term-${group}`, { id });
  return {
    term,
    label: (field: string): string => term("column", field),
    terms: (group: string, values: string[]): Option[] =>
      values.map((value) => ({ value, label: term(group, value) })),
  };
}
