<!-- `#/luck/ID` -->
<script lang="ts">
  import { playerNames } from "$src/api/games";
  import { t } from "$src/lib/language.svelte";
  import { route } from "$src/lib/router.svelte";
  import { nameTab } from "$src/lib/tab.svelte";
  import { fetchMatch } from "$src/lobby/seatTokens.svelte";
  import Luck from "$src/stage/Luck.svelte";
  import { Button, Loading } from "$src/ui";

  const id = $derived(route.parts[1] ?? "");

  nameTab(() => t("page-luck"));
</script>

<div class="page narrow">
  <h1>{t("page-luck")}</h1>
  <Loading from={() => fetchMatch(id)}>
    {#snippet children({ game, events, players, seat })}
      <div class="panel stack">
        <h2>{t(`${game}-title`)}</h2>
        <Luck {events} names={playerNames(players, seat)} />
      </div>
      <p><Button icon="back" href="#/match/{id}">{t("page-open-match")}</Button></p>
    {/snippet}
  </Loading>
</div>
