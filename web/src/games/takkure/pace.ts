import type { Headline, Marker, Owner, Pace } from "$src/games/contract";
import type { EventCode, GameEvent } from "./types";

const BEATS: Partial<Record<EventCode, number>> = {
  "takkure-lined-up": 0,
  "takkure-drew": 0,
  "takkure-drew-own": 0,
  "takkure-chose-plays": 0,
  "takkure-chose-plays-own": 0,
  "takkure-cleared": 0,
  "takkure-ordered": 0,
  "takkure-tokens-drawn": 0.6,
  "takkure-closed-in": 0.6,
  "takkure-tackled": 1.6,
  "takkure-charged": 1.6,
  "takkure-stole": 1.6,
  "takkure-injured": 2,
  "takkure-turnover": 2,
  "takkure-card-played": 3,
  "takkure-play-shown": 3,
  "takkure-no-try": 2.5,
  "takkure-stall-warning": 1.6,
  "takkure-stalled": 3,
  "takkure-half-time": 3,
  "takkure-try": 3.5,
};

/** Four players move under these rules at a time, so their runs overlap. */
const TOGETHER = ["T21", "T25", "T26", "T27"];

export const beats: Pace<GameEvent> = ({ code, rule }) =>
  code === "takkure-moved" && TOGETHER.includes(rule) ? 0.4 : BEATS[code];

const HEADLINES: EventCode[] = [
  "takkure-kick-off",
  "takkure-tokens-drawn",
  "takkure-try",
  "takkure-stalled",
  "takkure-half-time",
];

export const headline: Headline<GameEvent> = ({ code }) => HEADLINES.includes(code);

export const owner: Owner<GameEvent> = ({ params: { player } }) =>
  typeof player === "string" ? Number(player.startsWith("away:")) : undefined;

/** The event says how the whole test went, and of two dice only the one on target is critical. */
export const mark: Marker<GameEvent> = ({ params: { target, result } }, face) => {
  if (typeof target !== "number") return undefined;
  if (face > target) return "failure";
  return face === target && result === "critical" ? "critical" : "success";
};
