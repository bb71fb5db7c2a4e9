/** What has happened so far in the exchange being shown, and how it leaves the fighters posed. */

import type { GameEvent } from "$src/games/contract";
import { TECHNIQUES, type Pose } from "../art/poses";
import { entry, type Board, type CardEntry, type Catalogue } from "../types";

export interface Exchange {
  outcome: "hit" | "missed" | null;
  /** Each seat's latest pool, and the reroll that followed it. */
  rolls: GameEvent[][];
}

export const CALM: Exchange = { outcome: null, rolls: [[], []] };

const FRESH = ["kumite-attacked", "kumite-played", "kumite-turn-began", "kumite-round-began"];

export function after(exchange: Exchange, event: GameEvent | null): Exchange {
  if (!event || FRESH.includes(event.code)) return CALM;
  if (event.code === "kumite-hit") return { ...exchange, outcome: "hit" };
  if (event.code === "kumite-missed") return { ...exchange, outcome: "missed" };
  const kept = { "kumite-rolled": 0, "kumite-rerolled": 1 }[event.code];
  if (kept === undefined) return exchange;
  const rolls = exchange.rolls.map((own, seat) =>
    seat === event.params.seat ? [...own.slice(0, kept), event] : own,
  );
  return { ...exchange, rolls };
}

function restingPose({ fighters, holder, winner, ending }: Board, seat: number): Pose {
  if (winner === seat) return "win";
  if (fighters[seat].down && holder !== seat) return "down";
  if (ending === "knockout" || ending === "ring-out") return "down";
  if (holder === seat) return fighters[1 - seat].down ? "ground" : "choke";
  return holder < 0 ? "stance" : "choked";
}

/** `trying` is a card that `seat` is only thinking of. */
export function posesOf(
  board: Board,
  catalogue: Catalogue,
  { outcome }: Exchange,
  trying?: { seat: number; card: CardEntry },
): Pose[] {
  const poses = [0, 1].map((seat) => restingPose(board, seat));
  if (board.ending) return poses;
  const pose = (seat: number, wanted: Pose) => {
    if (!board.fighters[seat].down) poses[seat] = wanted;
  };
  const strike = (seat: number, { type, role }: CardEntry) => {
    const attacks = role === "attack";
    if (attacks && board.fighters[1 - seat].down) poses[seat] = "ground";
    else if (attacks && board.fighters[seat].down) poses[seat] = "upkick";
    else pose(seat, type === "ground" ? "dodge" : TECHNIQUES[type][0]);
  };
  const { attack, defence } = board;
  if (defence) strike(defence.seat, entry(catalogue.cards, defence.card));
  if (attack) {
    const card = entry(catalogue.cards, attack.card);
    const grapples = ["throw", "submission"].includes(card.type) && outcome === "missed";
    if (grapples) pose(attack.seat, "lock");
    else if (outcome || card.role === "neutral") strike(attack.seat, card);
    else if (board.holder < 0) pose(attack.seat, "windup");
    const simple = card.type === "ground" || board.fighters[attack.seat].down;
    if (outcome === "hit") pose(1 - attack.seat, simple ? "hit" : TECHNIQUES[card.type][1]);
    else if (outcome && !defence) pose(1 - attack.seat, "block");
  }
  if (trying && !outcome && board.holder < 0) {
    const strikes = !["throw", "submission"].includes(trying.card.type);
    if (strikes) strike(trying.seat, trying.card);
    else pose(trying.seat, "lock");
  }
  return poses;
}
