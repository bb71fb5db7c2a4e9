<script lang="ts">
  import { api } from "$src/api/client";
  import type { Schemas } from "$src/api/types";
  import { t } from "$src/lib/language.svelte";
  import Challenges from "$src/lobby/Challenges.svelte";
  import { Button, Loading } from "$src/ui";

  let { game }: { game: string } = $props();
</script>

<Button kind="primary" icon="plus" href="#/new/{game}?listed=1">{t("rivals-new")}</Button>
<Challenges {game} />

<section class="panel stack">
  <h2>{t("rivals-ranking")}</h2>
  <p class="muted small">{t("rivals-ranking-help")}</p>
  <Loading from={() => api<Schemas["Ranked"][]>(`/api/games/${game}/ranking`)}>
    {#snippet children(ranked)}
      {#each ranked as { player, rating, margin }, index (index)}
        <a class="entry" href="#/player/{player.id}">
          <b>{index + 1}. {player.name || t("rivals-nameless")}</b>
          <small>{rating} ± {margin}</small>
        </a>
      {/each}
    {/snippet}
  </Loading>
  <Button icon="chart" href="#/player">{t("rivals-record")}</Button>
</section>
