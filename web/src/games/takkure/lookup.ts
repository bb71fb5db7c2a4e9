/** Finding things by id on a board and in a catalogue. */

import { number } from "$src/lib/language.svelte";
import { INCH, type Board, type Catalogue, type Player } from "./types";

export const playerOf = (board: Board, id: unknown) => board.players.find((one) => one.id === id);

export const sideOf = (catalogue: Catalogue, id: string | null) =>
  catalogue.sides.find((side) => side.id === id);

export const cardOf = (catalogue: Catalogue, id: string) =>
  catalogue.cards.find((card) => card.id === id)!;

/** A player's team, in the kit of its seat, and the profile that he started the match with. */
export function originOf(catalogue: Catalogue, board: Board, player: Player) {
  const side = sideOf(catalogue, board.teams[player.seat].id)!;
  const colour = player.seat ? "var(--away)" : "var(--home)";
  return {
    side: { ...side, colour },
    profile: side.players.find(({ id }) => id === player.profile)!,
  };
}

/** The tokens that lie beside a player. `brief` is for the pitch, where a single one needs no figure. */
export const countersOf = (player: Player, brief?: boolean) =>
  [
    { kind: "activations", glyph: "confirm", count: player.activations },
    { kind: "down", glyph: "down", count: player.down },
    { kind: "bruises", glyph: "bruise", count: player.bruises },
    { kind: "fatigue", glyph: "fatigue", count: player.fatigue },
    { kind: "inactive", glyph: "rest", count: player.inactive_fatigue },
    { kind: "tokens", glyph: "token", count: brief ? 0 : player.tokens },
    { kind: "injuries", glyph: "injury", count: brief ? 0 : player.injuries.length },
  ].flatMap((one) =>
    one.count ? [{ ...one, figure: brief && one.count === 1 ? "" : String(one.count) }] : [],
  );

export const inches = (length: number) => `${number(length / INCH, 1)}″`;

export const range = (count: number) => Array.from({ length: count }, (_, index) => index);

/** The list without the item if it had it, and with it if not. */
export const toggled = (list: string[], item: string) =>
  list.includes(item) ? list.filter((other) => other !== item) : [...list, item];
