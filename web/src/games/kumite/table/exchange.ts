/** What has happened so far in the exchange being shown, and how it leaves the fighters posed. */

import { techniqueOf, type Pose } from "../art/poses";
import {
  entry,
  type Board,
  type CardEntry,
  type Catalogue,
  type EventOf,
  type GameEvent,
} from "../types";

export interface Exchange {
  outcome: "hit" | "missed" | null;
  /** Each seat's latest pool, the reroll that followed it, and what abilities made of it. */
  rolls: { roll?: EventOf<"kumite-rolled">; reroll?: EventOf<"kumite-rerolled">; total?: number }[];
  /** Which attack of the match this is. */
  moment?: string;
  /** This very blow has put somebody down. */
  floored?: boolean;
}

export const CALM: Exchange = { outcome: null, rolls: [{}, {}] };

const FRESH: GameEvent["code"][] = [
  "kumite-attacked",
  "kumite-played",
  "kumite-turn-began",
  "kumite-round-began",
];

/** When playback pauses in the middle of an attack, its dice stay on the table. */
export function after(before: Exchange, event: GameEvent | null, board: Board): Exchange {
  const moment = JSON.stringify([board.round, board.active, board.attack, board.opportunities]);
  if (!event) return board.attack && moment === before.moment ? before : CALM;
  if (FRESH.includes(event.code)) return CALM;
  const exchange = { ...before, moment };
  if (event.code === "kumite-hit") return { ...exchange, outcome: "hit" };
  if (event.code === "kumite-missed") return { ...exchange, outcome: "missed" };
  if (event.code === "kumite-knocked-down") return { ...exchange, floored: true };
  if (event.code === "kumite-rolled-again" || event.code === "kumite-successes-changed") {
    const { seat, total } = event.params;
    return { ...exchange, rolls: exchange.rolls.with(seat, { ...exchange.rolls[seat], total }) };
  }
  if (event.code !== "kumite-rolled" && event.code !== "kumite-rerolled") return exchange;
  const rolls = exchange.rolls.map((own, seat) => {
    if (seat !== event.params.seat) return own;
    return event.code === "kumite-rolled" ? { roll: event } : { ...own, reroll: event };
  });
  return { ...exchange, rolls };
}

function restingPose({ fighters, holder, winner, ending }: Board, seat: number): Pose {
  if (winner === seat) return "win";
  if (fighters[seat].down && holder !== seat) return "down";
  if (ending === "knockout" || ending === "ring-out") return "down";
  if (holder === seat) return fighters[1 - seat].down ? "ground" : "choke";
  return holder < 0 ? "stance" : "choked";
}

/** These poses make no sense until the rival has been caught. */
const grapples = (card: CardEntry) => ["throw", "choke"].includes(techniqueOf(card)[0]);

/** `trying` is a card that `seat` is only thinking of. */
export function posesOf(
  board: Board,
  catalogue: Catalogue,
  { outcome, floored }: Exchange,
  trying?: { seat: number; card: CardEntry },
): Pose[] {
  const poses = [0, 1].map((seat) => restingPose(board, seat));
  if (board.ending) return poses;
  const pose = (seat: number, wanted: Pose) => {
    if (!board.fighters[seat].down) poses[seat] = wanted;
  };
  const strike = (seat: number, card: CardEntry) => {
    const attacks = card.role === "attack";
    const [usual] = techniqueOf(card);
    if (attacks && board.fighters[1 - seat].down && !floored) poses[seat] = "ground";
    else if (attacks && board.fighters[seat].down) poses[seat] = "upkick";
    else pose(seat, usual === "ground" || usual === "upkick" ? "shoot" : usual);
  };
  const { attack, defence } = board;
  if (defence) strike(defence.seat, entry(catalogue.cards, defence.card));
  if (attack) {
    const card = entry(catalogue.cards, attack.card);
    if (outcome === "missed" && grapples(card)) pose(attack.seat, "lock");
    else if (outcome || card.role === "neutral") strike(attack.seat, card);
    else if (board.holder < 0) pose(attack.seat, "windup");
    const simple = card.type === "ground" || board.fighters[attack.seat].down;
    if (outcome === "hit") pose(1 - attack.seat, simple ? "hit" : techniqueOf(card)[1]);
    else if (outcome && !defence) pose(1 - attack.seat, "block");
  }
  if (trying && !outcome && board.holder < 0) {
    if (grapples(trying.card)) pose(trying.seat, "lock");
    else strike(trying.seat, trying.card);
  }
  return poses;
}
