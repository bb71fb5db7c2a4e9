/** What the menus of an ability hold. */

import { language, signed, t } from "$src/lib/language.svelte";
import { menuOf, SIGNS, type Param, type Scope } from "./words";

export interface Option {
  value: string;
  label: string;
  hint?: string;
  group?: string;
}

/** Marks the id of a thing in a match, among words. */
export const NAMED = "@";

const GROUPED = ["condition", "effect"];

export function numbers({ low, high, kind }: Param): Option[] {
  const isChange = kind === "amount" && low < 0;
  return Array.from({ length: high - low + 1 }, (_, at) => low + at)
    .filter((number) => number || !isChange)
    .map((number) => ({ value: `${number}`, label: isChange ? signed(number) : `${number}` }));
}

/** A condition's menu has the quantities in place of the comparisons. */
export function wordsOf(param: Param, scope: Scope): string[] {
  const names = menuOf(param, scope).filter((name) => !SIGNS[name] && name !== "named");
  const [left] = scope.table.words.less.params;
  return param.kind === "condition" ? [...names, ...menuOf(left, scope)] : names;
}

export function wordOptions(names: string[], param: Param, scope: Scope): Option[] {
  const options = names.map((value) => {
    const { label, hint, kind, builtin } = scope.table.words[value];
    const joins = builtin && !["prevent", "count", "lead"].includes(value);
    const group = GROUPED.includes(param.kind) ? (joins ? "structure" : kind) : "";
    return {
      value,
      label,
      hint,
      group: group ? t("ability-page-group", { group }) : undefined,
      rank: group ? ["quantity", "modifier", "structure"].indexOf(group) : -builtin,
    };
  });
  // The short lists have an order of their own, such as from the briefest duration to the longest.
  if (names.length > 12) {
    options.sort((a, b) => a.rank - b.rank || a.label.localeCompare(b.label, language.current));
  }
  const things = menuOf(param, scope).includes("named") ? scope.named(scope.sort!) : [];
  return [...things.map(({ id, name }) => ({ value: NAMED + id, label: name })), ...options];
}
