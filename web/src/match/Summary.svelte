<script lang="ts">
  import { catalogueIn, playerNames } from "$src/api/games";
  import { part } from "$src/games/parts";
  import { t } from "$src/lib/language.svelte";
  import { useSay } from "$src/lib/naming";
  import { downloadRecord } from "$src/lobby/seatTokens.svelte";
  import Luck from "$src/stage/Luck.svelte";
  import Seats from "$src/stage/Seats.svelte";
  import { describeEvent } from "$src/stage/wording";
  import { Button, Dialog } from "$src/ui";
  import type { Match } from "./match.svelte";
  import { statusLabel } from "./labels";

  interface Props {
    match: Match;
    onclose: () => void;
    onrematch: () => void;
  }

  let { match, onclose, onrematch }: Props = $props();

  const say = useSay();
  const { now, details, playback } = $derived(match);
  const names = $derived(playerNames(now.players, match.you));
  const last = $derived(playback.events.at(-1));
  const offer = $derived(now.rematch_offer);
  const rematch = (accept: boolean) => match.send({ type: "rematch", accept });
</script>

<Dialog title={statusLabel(now)} {onclose}>
  {#if last}<p>{describeEvent(say, last)}</p>{/if}
  <Seats players={now.players} {details} you={match.you} winner={now.winner} />
  {#await part(playback.game, "Summary") then Figures}
    {#if Figures && playback.board}
      <Figures board={playback.board} events={playback.events} catalogue={catalogueIn(details)} />
    {/if}
  {/await}
  <details>
    <summary>{t("page-luck-question")}</summary>
    <div class="stack"><Luck events={playback.events} {names} /></div>
  </details>
  <div class="row">
    {#if now.seats.length}
      <Button small icon="play" href="#/replay/{match.id}">{t("page-replay")}</Button>
    {/if}
    <Button small icon="download" onclick={() => downloadRecord(match, now.game)}>
      {t("page-download")}
    </Button>
  </div>
  {#if offer !== null && !now.next_match}
    <p class="offer" role="status">
      {offer === now.seat
        ? t("page-rematch-asked")
        : t("page-rematch-offer", { name: names[offer] })}
    </p>
  {/if}

  {#snippet actions()}
    <Button href="#/">{t("page-home")}</Button>
    {#if now.next_match}
      <Button kind="primary" icon="repeat" onclick={onrematch}>{t("page-rematch-open")}</Button>
    {:else if now.seats.length}
      {#if offer !== null}
        <Button onclick={() => rematch(false)}>
          {offer === now.seat ? t("page-cancel") : t("page-decline")}
        </Button>
      {/if}
      {#if offer !== now.seat}
        <Button kind="primary" icon="repeat" onclick={() => rematch(true)}>
          {t("page-rematch")}
        </Button>
      {/if}
    {/if}
  {/snippet}
</Dialog>

<style>
  summary {
    padding-block: 0.4rem;
    font-weight: 600;
  }

  .offer {
    padding: 0.5rem 0.75rem;
    border-radius: var(--radius);
    background: var(--gold-soft);
    font-weight: 600;
  }
</style>
