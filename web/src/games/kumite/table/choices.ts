/** Cards and basic actions as things to point at. Whether each is allowed comes from the server. */

import { t } from "$src/lib/language.svelte";
import type { Coded } from "$src/lib/refusal";
import type { Action, Board, CardEntry, Colour, Controls, ZoneSquare } from "../types";
import { rulesOf } from "../words";

export interface Choice {
  key: string;
  title: string;
  lines: string[];
  /** None if it can only be read; one for each facing if it must be aimed. */
  actions: Action[];
  refusal?: Coded | null;
  ap?: number;
  rule?: string;
  card?: CardEntry;
  zone?: ZoneSquare[];
  colour?: Colour | null;
}

const rolls = ({ role, keywords }: CardEntry) => role !== "neutral" || keywords.includes("opposed");

export function cardChoices(cards: CardEntry[], controls: Controls | null): Choice[] {
  const playing = controls?.prompt === "turn" || controls?.prompt === "defend";
  return cards.map((card, index) => {
    const offer = controls?.cards.find((each) => each.card === card.id);
    const copy = cards.slice(0, index).filter((each) => each === card).length;
    return {
      key: `${card.id}/${copy}`,
      title: card.name,
      lines: rulesOf(card),
      actions: offer ? [offer.action as Action] : [],
      refusal: offer?.refusal,
      card,
      zone: offer?.zone,
      colour: playing && rolls(card) ? offer?.colour : null,
    };
  });
}

/** Once as many cards are marked as may be given up, the others say why they cannot be. */
export function withinLimit(cards: Choice[], marked: Choice[], left: number): Choice[] {
  if (!marked.length || marked.length < left) return cards;
  const refusal = { code: "kumite-page-marked-enough", params: { left } };
  return cards.map((card) =>
    marked.some(({ key }) => key === card.key) ? card : { ...card, refusal },
  );
}

/** The tokens follow the board, not the prompt, so that they stay put while events play. */
export function basicChoices(board: Board, seat: number, controls: Controls | null): Choice[] {
  const inHold = board.holder === seat ? ["release"] : ["struggle", "escape"];
  const kinds = [
    ...(board.holder < 0 ? ["turn", board.fighters[seat].down ? "rise" : "drop"] : inHold),
    ...["momentum", "recover", "guard"],
  ];
  return kinds.map((kind) => {
    const words = {
      key: kind,
      title: t("kumite-page-basic", { kind }),
      lines: [t("kumite-page-basic-text", { kind })],
    };
    if (kind === "turn") return { ...words, rule: "K15", ...turning(controls) };
    const basic = controls?.basics.find((each) => each.kind === kind);
    return { ...words, ...basic, actions: (basic?.actions ?? []) as Action[] };
  });
}

/** What his traits let him do at will stands beside the basic actions. */
export function traitChoices(
  controls: Controls | null,
  say: (code: string, params: Record<string, unknown>) => string,
): Choice[] {
  return (controls?.prompt === "turn" ? controls.abilities : []).map((action) => ({
    key: `${action.clause}`,
    title: say("ability-modifier", action),
    lines: [say("ability-choose", action)],
    actions: [action as Action],
    rule: "K23",
  }));
}

function turning(controls: Controls | null): Pick<Choice, "actions" | "refusal"> {
  const offers = controls?.prompt === "turn" ? controls.facings : [];
  const reasons = offers.map(({ refusal }) => refusal);
  return {
    actions: offers.map(({ action }) => action as Action),
    refusal: reasons.includes(null)
      ? null
      : reasons.find((why) => why?.code !== "kumite-same-facing"),
  };
}

export const allowed = ({ actions, refusal }: Choice) => actions.length > 0 && !refusal;

export const givesUp = ({ actions }: Choice) => /^(exchange|discard)$/.test(actions[0]?.kind);

export function same(action: Record<string, unknown>, other: Action | null): boolean {
  const wanted: Record<string, unknown> | null = other;
  return !!wanted && Object.entries(action).every(([name, value]) => wanted[name] === value);
}

export const hinted = ({ actions }: Choice, hint: Action | null) =>
  actions.some((action) => same(action, hint));
