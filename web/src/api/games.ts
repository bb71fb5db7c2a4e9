import type { Catalogue } from "$src/games/contract";
import { language, optional, t } from "$src/lib/language.svelte";
import { api } from "./client";
import type { Details, Player, Schemas } from "./types";

export type GameInfo = Schemas["GameInfo"];

let listed: Promise<GameInfo[]> | undefined;

export function listGames(): Promise<GameInfo[]> {
  listed ??= api<GameInfo[]>("/api/games").catch((error) => {
    listed = undefined;
    throw error;
  });
  return listed;
}

/** In the current language. */
export function catalogueIn(details: Details): Catalogue {
  return details.catalogue[language.current] as unknown as Catalogue;
}

/** What the game calls a side: a team, or a fighter. */
export function sideLabel(game: string): string {
  return optional(`${game}-side-label`) || t("page-side");
}

export function sideName(details: Details, side: string | null): string {
  return catalogueIn(details).sides.find(({ id }) => id === side)?.name ?? "";
}

/** Whoever sits in the seat `you` and gave no name is just "You". */
export function playerNames(players: Player[], you?: number): string[] {
  return players.map((player, seat) =>
    seat === you && !player.name ? t("page-you") : playerName(player, seat),
  );
}

export function playerName(player: Player, seat: number): string {
  if (player.bot) return t("page-bot-name", { bot: player.bot });
  return player.name || t("page-seat", { index: seat });
}
