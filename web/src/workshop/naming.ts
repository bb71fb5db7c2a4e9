import { optional, t } from "$src/lib/language.svelte";
import type { PackEditor } from "./editor.svelte";

/** `cards.jab.abilities.0.do.1` as "Jab › Ability 1 › Effect 2". */
export function fieldName(editor: PackEditor, field: string, open = ""): string {
  const { label, term } = editor.words;
  const [section, id, ...rest] = field.split(".");
  if (!(section in editor.house)) return field;
  if (!id) return term("section", section);
  if (section === "rules") return t(`${editor.game}-rule-${id}`);
  const entry = `${section}.${id}` === open ? [] : [editor.nameOf(section, id)];
  const inner = rest.map((key) => (/^\d+$/.test(key) ? Number(key) + 1 : label(key)));
  const isAbility = rest[0] === "abilities" && rest.length > 1;
  return [...entry, ...(isAbility ? partsOfAbility(editor.game, rest) : inner)].join(" › ");
}

function partsOfAbility(game: string, [, index, clause, ...path]: string[]): string[] {
  const parts = [t("ability-page-numbered", { number: +index + 1 })];
  if (clause) parts.push(t("ability-page-clause", { clause }));
  for (const key of path) {
    if (/^\d+$/.test(key)) parts.push(`${parts.pop()} ${+key + 1}`);
    else parts.push(optional(`${game}-param-${key}`) || optional(`ability-param-${key}`) || key);
  }
  return parts;
}
