<!-- Chooses among the pages of rivals, players' results and events. -->
<script lang="ts">
  import { t } from "$src/lib/language.svelte";
  import { route } from "$src/lib/router.svelte";
  import GamePage from "$src/site/GamePage.svelte";
  import EventList from "./EventList.svelte";
  import EventPage from "./EventPage.svelte";
  import NewEvent from "./NewEvent.svelte";
  import RecordPage from "./RecordPage.svelte";
  import Rivals from "./Rivals.svelte";

  const [section, id, code] = $derived(route.parts);
</script>

{#if section === "rivals"}
  <GamePage title={t("rivals-title")}>
    {#snippet children(game)}<Rivals game={game.id} />{/snippet}
  </GamePage>
{:else if section === "new-event"}
  <GamePage title={t("event-new")}>
    {#snippet children(game)}<NewEvent game={game.id} />{/snippet}
  </GamePage>
{:else if section === "events"}
  <EventList />
{:else}
  {#key `${id}/${code}`}
    {#if section === "player"}
      <RecordPage {id} />
    {:else}
      <EventPage {id} {code} projected={section === "board"} />
    {/if}
  {/key}
{/if}
