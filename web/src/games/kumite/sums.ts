import type { Sum } from "$src/games/contract";
import type { GameEvent } from "./types";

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
