<!-- The user's own pairing: playing it online, or reporting it from a real table. -->
<script lang="ts">
  import type { Schemas } from "$src/api/types";
  import { t } from "$src/lib/language.svelte";
  import { report } from "$src/lib/overlay.svelte";
  import { takeSeat } from "$src/lobby/seatTokens.svelte";
  import { Button, SeatMark } from "$src/ui";
  import { claim, outcome, resultsOf } from "./event.svelte";
  import type { OpenEvent, Pairing, View } from "./event.svelte";

  let { event, view, pairing }: { event: OpenEvent; view: View; pairing: Pairing } = $props();

  const { number, round, table, rivals, result, reports, opened } = $derived(pairing);
  const seat = $derived(pairing.seat!);
  const { game, format, ended } = $derived(view.settings);

  const say = (result: string | null) => event.do("PUT", `/pairings/${number}/report`, { result });
  const play = () =>
    event.change<Schemas["SeatOffer"]>("POST", `/pairings/${number}/match`).then(takeSeat, report);
</script>

<section class={["panel stack no-print", { awaited: !result }]}>
  {#if result === "bye"}
    <p>{t("event-your-bye", { round })}</p>
  {:else}
    <h2>{t("event-table", { round, table })}</h2>
    <div class="row">
      {#each rivals as { name, player }, index (index)}
        <a class="entry grow" href={player && `#/player/${player}`}>
          <b>{name}</b>
          <small><SeatMark seat={index} /> {t("page-seat", { index })}</small>
        </a>
      {/each}
    </div>
    {#if result || ended}
      <p role="status">{outcome(pairing, result)}</p>
    {:else}
      {#if reports[1 - seat]}
        <p role="status">{claim(pairing, 1 - seat)}</p>
        <Button kind="primary" icon="check" onclick={() => say(reports[1 - seat])}>
          {t("event-confirm")}
        </Button>
      {:else if pairing.online && !reports[seat]}
        <Button kind="primary" icon="play" disabled={event.busy} onclick={play}>
          {t("event-play-online")}
        </Button>
        {#if opened}<p role="status">{t("event-opened")}</p>{/if}
      {/if}
      {#if !rivals[1 - seat].bot}
        <Button icon="dice" href="#/companion?event={view.id}&pairing={number}">
          {t("companion-for-pairing")}
        </Button>
        <p class="small">{t("event-report")}</p>
        <div class="row">
          {#each resultsOf(view) as each (each)}
            {const said = $derived(reports[seat] === each)}
            <Button class="grow result" aria-pressed={said} onclick={() => say(said ? null : each)}>
              {outcome(pairing, each)}
            </Button>
          {/each}
        </div>
        {#if reports[seat]}
          <p role="status">{t("event-awaits", { device: !!rivals[1 - seat].player })}</p>
        {/if}
        {#if format === "knock-out"}<p class="small">{t(`${game}-knock-out-draw`)}</p>{/if}
      {/if}
    {/if}
  {/if}
</section>

<style>
  /* It holds a player's name, which may be long. */
  section :global(.result) {
    white-space: normal;
    overflow-wrap: anywhere;
  }
</style>
