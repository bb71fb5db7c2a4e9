<!-- The challenges that the player may accept. With no game, only those made to him. -->
<script lang="ts">
  import { api } from "$src/api/client";
  import type { Schemas } from "$src/api/types";
  import { t } from "$src/lib/language.svelte";
  import { report } from "$src/lib/overlay.svelte";
  import { poll } from "$src/lib/polling.svelte";
  import { Button } from "$src/ui";
  import { clockName } from "./clocks";
  import { takeSeat } from "./seatTokens.svelte";

  let { game }: { game?: string } = $props();
  let all = $state.raw<Schemas["OpenChallenge"][]>();

  const isDirect = ({ match, own }: Schemas["OpenChallenge"]) =>
    match.challenge === "direct" && !own;
  const shown = $derived(all?.filter((each) => isDirect(each) || each.match.game === game));

  // The list that is showing stays good enough while the server is away.
  const refresh = () =>
    api<typeof all>("/api/challenges").then(
      (found) => (all = found),
      () => undefined,
    );
  const answer = (id: string, word: string) =>
    api<Schemas["SeatOffer"]>(`/api/challenges/${id}/${word}`, { method: "POST" }).finally(refresh);

  poll(refresh, 5);
</script>

{#each shown ?? [] as each (each.match.id)}
  {const { match, player, rating, own } = $derived(each)}
  {const name = $derived(player.name || t("rivals-nameless"))}
  <div class={["panel row", { awaited: isDirect(each) }]}>
    <a class="entry grow" href="#/player/{player.id}">
      <b>{isDirect(each) ? t("rivals-challenged", { name }) : name}</b>
      {#if rating}{rating.rating} ± {rating.margin}{/if}
      <small>
        {t(`${match.game}-title`)} · {clockName({ ...match, clock: match.clock?.seconds })} ·
        {match.pack ?? t("rivals-rated", { rated: match.rated })}
      </small>
    </a>
    {#if own}
      <Button href="#/match/{match.id}">{t("page-open-match")}</Button>
    {:else}
      {#if isDirect(each)}
        <Button onclick={() => answer(match.id, "decline").catch(report)}>
          {t("page-decline")}
        </Button>
      {/if}
      <Button kind="primary" onclick={() => answer(match.id, "accept").then(takeSeat, report)}>
        {t("rivals-accept")}
      </Button>
    {/if}
  </div>
{:else}
  {#if game && all}<p class="muted">{t("rivals-none")}</p>{/if}
{/each}
