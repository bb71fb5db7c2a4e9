<!-- A page with a version for each game, at `#/SECTION/GAME`. It remembers the last one seen. -->
<script lang="ts" module>
  import { Stored } from "$src/lib/stored.svelte";

  const lastGame = new Stored("game", "");
</script>

<script lang="ts">
  import type { Snippet } from "svelte";
  import { listGames, type GameInfo } from "$src/api/games";
  import { t } from "$src/lib/language.svelte";
  import { go, route } from "$src/lib/router.svelte";
  import { nameTab } from "$src/lib/tab.svelte";
  import { Loading, Segmented } from "$src/ui";

  let { title, children: body }: { title: string; children: Snippet<[GameInfo]> } = $props();

  const wanted = $derived(route.parts[1] ?? lastGame.value);

  function choose(id: string) {
    lastGame.value = id;
    // A pack belongs to one game, but the rest of the query holds for any.
    const query = route.param("pack") ? "" : location.hash.replace(/^[^?]*/, "");
    go(`#/${route.parts[0]}/${id}${query}`, { replace: true });
  }

  nameTab(() => title);
</script>

<div class="page narrow">
  <Loading from={listGames}>
    {#snippet children(games)}
      {const game = $derived(games.find(({ id }) => id === wanted) ?? games[0])}
      <div class="row">
        <h1>{title}</h1>
        <div class="games">
          <Segmented
            label={t("page-game")}
            hideLabel
            options={games.map(({ id }) => ({ value: id, label: t(`${id}-title`) }))}
            value={game.id}
            onchange={choose}
          />
        </div>
      </div>
      {#key game.id}{@render body(game)}{/key}
    {/snippet}
  </Loading>
</div>

<style>
  h1 {
    flex: 100 1 auto;
  }

  .games {
    flex: 1 0 auto;
  }
</style>
