import { t } from "$src/lib/language.svelte";
import type { Bench } from "./bench.svelte";
import { label, term } from "./words";

/** `cards.jab.effects.0.amount` as "Jab › Effects › 1 › Amount". The open entry goes unsaid. */
export function fieldName(bench: Bench, field: string, open = ""): string {
  const [section, id, ...rest] = field.split(".");
  if (!(section in bench.house)) return field;
  if (!id) return term("section", section);
  if (section === "rules") return t(`${bench.game}-rule-${id}`);
  const entry = `${section}.${id}` === open ? [] : [bench.nameOf(section, id)];
  const inner = rest.map((key) => (/^\d+$/.test(key) ? Number(key) + 1 : label(key)));
  return [...entry, ...inner].join(" › ");
}
