import type { Headline, Marker, Owner, Pace } from "$src/games/contract";

const BEATS: Record<string, number> = {
  "lined-up": 0,
  drew: 0,
  "drew-own": 0,
  "chose-plays": 0,
  "chose-plays-own": 0,
  cleared: 0,
  ordered: 0,
  "tokens-drawn": 0.6,
  "closed-in": 0.6,
  tackled: 1.6,
  charged: 1.6,
  stole: 1.6,
  injured: 2,
  turnover: 2,
  "card-played": 3,
  "play-shown": 3,
  "no-try": 2.5,
  "half-time": 3,
  try: 3.5,
};

/** Four players move under these rules at a time, so their runs overlap. */
const TOGETHER = ["T21", "T25", "T26", "T27"];

export const beats: Pace = ({ code, rule }) =>
  code === "takkure-moved" && TOGETHER.includes(rule) ? 0.4 : BEATS[code.replace("takkure-", "")];

const HEADLINES = ["kick-off", "tokens-drawn", "try", "half-time"].map((name) => `takkure-${name}`);

export const headline: Headline = ({ code }) => HEADLINES.includes(code);

export const owner: Owner = ({ params: { player } }) =>
  typeof player === "string" ? Number(player.startsWith("away:")) : undefined;

/** The event says how the whole test went, and of two dice only the one on target is critical. */
export const mark: Marker = ({ params: { target, result } }, face) => {
  if (typeof target !== "number") return undefined;
  if (face > target) return "failure";
  return face === target && result === "critical" ? "critical" : "success";
};
