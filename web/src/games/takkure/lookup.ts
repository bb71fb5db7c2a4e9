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

export const inches = (length: number) => `${number(length / INCH, 1)}″`;

export const range = (count: number) => Array.from({ length: count }, (_, index) => index);

/** The list without the item if it had it, and with it if not. */
export const toggled = (list: string[], item: string) =>
  list.includes(item) ? list.filter((other) => other !== item) : [...list, item];
