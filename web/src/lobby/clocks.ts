import { t } from "$src/lib/language.svelte";

/** Seconds for each decision. */
export const CLOCKS = [null, 30, 60, 120, 300, 86_400, 3 * 86_400];

export function clockName(seconds: number | null): string {
  if (seconds === null) return t("page-clock-none");
  if (seconds % 86_400 === 0) return t("page-clock-days", { count: seconds / 86_400 });
  if (seconds % 60 === 0) return t("page-clock-minutes", { count: seconds / 60 });
  return t("page-clock-seconds", { count: seconds });
}
