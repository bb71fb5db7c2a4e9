import { t } from "$src/lib/language.svelte";
import type { PackEditor } from "./editor.svelte";

/** `cards.jab.effects.0.amount` as "Jab › Effects › 1 › Amount". The open entry goes unsaid. */
export function fieldName(editor: PackEditor, field: string, open = ""): string {
  const { label, term } = editor.words;
  const [section, id, ...rest] = field.split(".");
  if (!(section in editor.house)) return field;
  if (!id) return term("section", section);
  if (section === "rules") return t(`${editor.game}-rule-${id}`);
  const entry = `${section}.${id}` === open ? [] : [editor.nameOf(section, id)];
  const inner = rest.map((key) => (/^\d+$/.test(key) ? Number(key) + 1 : label(key)));
  return [...entry, ...inner].join(" › ");
}
