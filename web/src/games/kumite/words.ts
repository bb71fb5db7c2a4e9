import { t } from "$src/lib/language.svelte";
import type { CardEntry } from "./types";

/** What a card does, as sentences. */
export function rulesOf(card: CardEntry): string[] {
  return [
    ...(card.impact ? [`${t("kumite-page-impact", { impact: card.impact })}.`] : []),
    ...card.text,
    ...card.keywords.map((keyword) => t(`kumite-keyword-${keyword}-text`)),
  ];
}

/** A card's whole face, for someone who cannot see it. */
export function describe(card: CardEntry): string {
  const { name, type_name, cost, opportunities } = card;
  const when = opportunities.length ? [t("kumite-page-card-when", { opportunities })] : [];
  return [t("kumite-page-card", { name, type_name, cost }), ...when, ...rulesOf(card)].join(" ");
}
