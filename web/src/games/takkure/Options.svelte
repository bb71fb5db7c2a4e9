<!-- Line-ups, chosen ahead. A coach who has none is asked for his when the match begins. -->
<script lang="ts">
  import type { OptionsProps } from "$src/games/contract";
  import { t } from "$src/lib/language.svelte";
  import { SeatMark } from "$src/ui";
  import { sideOf } from "./lookup";
  import LineUp from "./panels/LineUp.svelte";
  import { POSITIONS, type Catalogue, type Side } from "./types";

  let { catalogue, sides, seats, options = $bindable() }: OptionsProps<Catalogue> = $props();
  const SEATS = ["home", "away"];
  const teams = $derived(sides.map((id) => sideOf(catalogue, id)));
  const lineups = $derived((options.lineups ?? {}) as Record<string, string[] | undefined>);

  function set(seat: number, ids?: string[]) {
    options = { lineups: { ...lineups, [SEATS[seat]]: ids } };
  }

  const firstChoice = ({ players }: Side) =>
    POSITIONS.map((wanted) => players.find(({ position }) => position === wanted)!.id);

  // A line-up belongs to the team that it was picked from.
  $effect(() => {
    const stale = SEATS.findIndex((name, seat) =>
      lineups[name]?.some(
        (id) => !seats.includes(seat) || !teams[seat]?.players.some((player) => player.id === id),
      ),
    );
    if (stale >= 0) set(stale);
  });
</script>

<div class="stack">
  <p>
    <b>{t("takkure-page-line-ups")}</b>
    <span class="muted small">{t("takkure-page-line-ups-note")}</span>
  </p>
  {#each seats as seat (seat)}
    {const side = $derived(teams[seat])}
    {const chosen = $derived(lineups[SEATS[seat]])}
    {#if side}
      <label class="check">
        <input
          type="checkbox"
          checked={!!chosen}
          onchange={() => set(seat, chosen ? undefined : firstChoice(side))}
        />
        <SeatMark {seat} />
        {t("takkure-page-line-up-now", { name: side.name })}
      </label>
      {#if chosen}<LineUp {side} {chosen} onchange={(ids) => set(seat, ids)} />{/if}
    {/if}
  {/each}
</div>
