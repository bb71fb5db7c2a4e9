import { language, t } from "$src/lib/language.svelte";

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];

/** How a match is timed, as a request for a new match gives it. */
export interface Timing {
  clock?: number | null;
  bank?: { seconds: number; increment?: number } | null;
  claim_after?: number | null;
}

const bank = (minutes: number, increment: number, away: number): Timing => ({
  bank: { seconds: minutes * MINUTE, increment },
  claim_after: away * MINUTE,
});

export const NO_CLOCK: Timing[] = [{ claim_after: 15 * MINUTE }, { claim_after: 7 * DAY }];
export const CLOCKS: Timing[] = [30, 60, 120, 300, DAY, 3 * DAY].map((clock) => ({
  clock,
  claim_after: Math.max(2 * clock, 2 * MINUTE),
}));
export const BANKS = [bank(5, 5, 3), bank(10, 10, 5), bank(20, 10, 5), bank(45, 15, 10)];

/** In the largest unit that it is a whole number of. */
export function duration(seconds: number): string {
  const units = Object.entries({ day: DAY, hour: HOUR, minute: MINUTE });
  const [unit, size] = units.find(([, size]) => seconds % size === 0) ?? ["second", 1];
  const style = { style: "unit", unit, unitDisplay: "long" } as const;
  return (seconds / size).toLocaleString(language.current, style);
}

export function clockName({ clock, bank }: Timing): string {
  if (bank) return t("page-clock-bank", { time: duration(bank.seconds), more: bank.increment });
  if (!clock) return t("page-clock-none");
  if (clock % DAY === 0) return t("page-clock-days", { count: clock / DAY });
  if (clock % MINUTE === 0) return t("page-clock-minutes", { count: clock / MINUTE });
  return t("page-clock-seconds", { count: clock });
}

/** What happens when time runs out, and, if the match is online, when a player goes away. */
export function clockHelp({ clock, bank, claim_after }: Timing, online = true): string {
  return [
    clock && t("page-clock-help"),
    bank && t("page-clock-bank-help"),
    online && claim_after && t("page-claim-help", { time: duration(claim_after) }),
  ]
    .filter(Boolean)
    .join(" ");
}
