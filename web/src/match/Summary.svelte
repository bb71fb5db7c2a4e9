<script lang="ts">
  import { catalogueIn } from "$src/api/games";
  import { part } from "$src/games/parts";
  import { t } from "$src/lib/language.svelte";
  import { useSay } from "$src/lib/naming";
  import { downloadRecord } from "$src/lobby/seatTokens.svelte";
  import Seats from "$src/stage/Seats.svelte";
  import { describeEvent } from "$src/stage/wording";
  import { Button, Dialog } from "$src/ui";
  import type { Match } from "./match.svelte";
  import { rematchOffer, statusLabel } from "./labels";
  import Rematch from "./Rematch.svelte";

  interface Props {
    match: Match;
    onclose: () => void;
    onrematch: () => void;
  }

  let { match, onclose, onrematch }: Props = $props();

  const say = useSay();
  const { now, details, playback } = $derived(match);
  const last = $derived(playback.events.at(-1));
  const played = $derived(now.ending !== "called-off");
  const offer = $derived(rematchOffer(now));
</script>

<Dialog title={statusLabel(now)} {onclose}>
  {#if last && played}<p>{describeEvent(say, last)}</p>{/if}
  <Seats players={now.players} {details} you={match.you} winner={now.winner} />
  {#await part(playback.game, "Summary") then Figures}
    {#if played && Figures && playback.board}
      <Figures board={playback.board} events={playback.events} catalogue={catalogueIn(details)} />
    {/if}
  {/await}
  {#if played && now.seats.length}
    <Button icon="chart" href="#/review/{match.id}">{t("review-open")}</Button>
  {/if}
  <div class="row">
    {#if now.seats.length}
      <Button small icon="play" href="#/replay/{match.id}">{t("page-replay")}</Button>
    {/if}
    <Button small icon="download" onclick={() => downloadRecord(match, now.game)}>
      {t("page-download")}
    </Button>
  </div>
  {#if offer}<p class="offer" role="status">{offer}</p>{/if}

  {#snippet actions()}
    {#if now.event && now.seats.length}
      <Button kind="primary" href="#/event/{now.event}">{t("event-back")}</Button>
    {:else}
      <Button href="#/">{t("page-home")}</Button>
      <Rematch {match} onopen={onrematch} />
    {/if}
  {/snippet}
</Dialog>

<style>
  .offer {
    padding: 0.5rem 0.75rem;
    border-radius: var(--radius);
    background: var(--gold-soft);
    font-weight: 600;
  }
</style>
