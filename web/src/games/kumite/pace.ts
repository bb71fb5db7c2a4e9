import type { Headline, Marker, Pace, Sum } from "$src/games/contract";
import type { GameEvent } from "./types";

/** Bookkeeping goes by quickly, so that the blows have time to land. */
const BEATS: Partial<Record<GameEvent["code"], number>> = {
  "kumite-drew": 0.3,
  "kumite-drew-own": 0.3,
  "kumite-kept": 0,
  "kumite-discarded": 0.6,
  "kumite-turn-ended": 0,
  "kumite-points": 0.6,
  "kumite-undefended": 0.6,
  "kumite-stepped": 0.7,
  "kumite-round-began": 1.6,
  "kumite-attacked": 2.2,
  "kumite-defended": 2,
  "kumite-played": 2.6,
  "ability-used": 1.6,
  "kumite-showed-hand": 2.6,
  "kumite-hit": 1.5,
  "kumite-missed": 1.6,
  "kumite-damaged": 1.7,
  "kumite-knocked-down": 1.6,
  "kumite-held": 1.6,
  "kumite-hit-ropes": 1.6,
  "kumite-hit-fence": 1.6,
  "kumite-hit-wall": 1.6,
  "kumite-ring-out": 2.6,
  "kumite-three-in-a-row": 2.4,
  "kumite-on-fire": 2.4,
  "kumite-knocked-out": 4,
  "kumite-lost-by-ring-out": 4,
};

const ROUTINE_ROLLS = ["initiative", "movement", "action"];

export const beats: Pace<GameEvent> = ({ code, params }) =>
  code === "kumite-rolled" && ROUTINE_ROLLS.includes(params.roll) ? 0.7 : BEATS[code];

export const headline: Headline<GameEvent> = ({ code }) => code === "kumite-round-began";

/** Only the dice of a pool have successes (K1). */
export const mark: Marker<GameEvent> = ({ params }, face) => {
  if (!("successes" in params)) return undefined;
  return face === 6 ? "critical" : face > 3 ? "success" : "failure";
};

/** A seat's successes in his latest roll before `index`, passing over the tests of abilities. */
function successes(events: GameEvent[], index: number, seat: number): number | undefined {
  let testing = false;
  while (index--) {
    const { code, params } = events[index];
    if (!("seat" in params) || params.seat !== seat) continue;
    if (code === "kumite-tested") testing = true;
    else if (testing) testing = code !== "kumite-rolled" && code !== "kumite-rolled-die";
    else if ("total" in params && code !== "kumite-injury-changed") return params.total;
    else if (code === "kumite-rolled") return params.successes;
  }
}

/** Each side's successes behind the result of two opposed rolls, and a hit's impacts. */
export const sum: Sum<GameEvent> = (events, index) => {
  const event = events[index];
  const opposed =
    /^kumite-(hit|missed|initiative|still-held)$/.test(event.code) ||
    (event.code === "kumite-succeeded" && "rule" in event && event.rule === "K34");
  if (!opposed || !("seat" in event.params)) return;
  const { seat } = event.params;
  const [own, rivals] = [seat, 1 - seat].map((each) => successes(events, index, each));
  if (own === undefined || rivals === undefined) return;
  if (event.code !== "kumite-hit") return { code: "kumite-page-sum", params: { own, rivals } };
  const { impacts } = event.params;
  const bonus = impacts - (own - rivals);
  return {
    code: "kumite-page-sum-of-hit",
    params: { own, rivals, impacts, bonus: Math.abs(bonus), sign: bonus < 0 ? "−" : "+" },
  };
};
