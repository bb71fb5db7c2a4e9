import type { Schemas } from "$src/api/types";
import { has, list, local, t } from "$src/lib/language.svelte";
import { vocabularyOf } from "./vocabulary";

/** An entry, a ⚙ value, a picture or the pack's name, in words. */
export function partName(game: string, { path: [first, second], name }: Schemas["PackPart"]) {
  const entry = name ? local(name) : second;
  if (first === "name") return t("workshop-pack-name");
  if (first === "pictures") return t("packs-picture-of", { name: entry });
  if (first === "rules" && has(`${game}-rule-${second}`)) return t(`${game}-rule-${second}`);
  if (first !== "without") return entry;
  return t("packs-house-entries", { section: vocabularyOf(game).term("section", second) });
}

export function changesInWords(
  game: string,
  { parts = [], count = 0 }: Schemas["PackChanges"],
): string {
  const more = count > parts.length ? [t("packs-more", { count: count - parts.length })] : [];
  return list([...parts.map((part) => partName(game, part)), ...more]);
}
