import { playerName } from "$src/api/games";
import type { MatchSummary, Snapshot } from "$src/api/types";
import { t } from "$src/lib/language.svelte";

/** How a match stands, in a few words, for whoever holds its `seats`. */
export function statusLabel(match: MatchSummary): string {
  const { status, seats, players, winner, to_act } = match;
  const alone = seats.length === 1;
  if (status === "waiting") return t("page-status-waiting");
  if (status === "outdated") return t("page-status-outdated");
  if (status === "broken") return t("page-status-broken");
  if (status === "finished") {
    if (match.ending === "called-off") return t("page-result-called-off");
    if (winner < 0) return t("page-result-draw");
    if (alone) return seats[0] === winner ? t("page-result-won") : t("page-result-lost");
    return t("page-result-winner", { name: playerName(players[winner], winner) });
  }
  if (alone && match.your_turn) return t("page-your-turn");
  if (to_act < 0) return t("page-status-playing");
  return t("page-turn-of", { name: playerName(players[to_act], to_act) });
}

/** The offer of a rematch that awaits an answer, if there is one. */
export function rematchOffer({ rematch_offer: seat, ...match }: Snapshot): string | null {
  if (seat === null) return null;
  if (seat === match.seat) return t("page-rematch-asked");
  return t("page-rematch-offer", { name: playerName(match.players[seat], seat) });
}

/** The game and who plays it. */
export function matchTitle({ game, players, seats }: MatchSummary): string {
  const [title, names] = [t(`${game}-title`), players.map(playerName)];
  if (seats.length !== 1) return `${title} · ${names.join(" – ")}`;
  const rival = 1 - seats[0];
  if (!players[rival].seated && !players[rival].bot) return title;
  return t("page-against", { title, name: names[rival] });
}
