<script lang="ts">
  import { t } from "$src/lib/language.svelte";
  import { Button } from "$src/ui";
  import Feed from "./Feed.svelte";
  import type { Film } from "./film.svelte";
  import LogLine from "./LogLine.svelte";

  const PAGE = 80;

  let { film }: { film: Film } = $props();
  let length = $state(PAGE);
  const lines = $derived(film.events.slice(Math.max(0, film.shown - length), film.shown));
</script>

<Feed label={t("page-log")} lines={film.shown}>
  {#if film.shown > length}
    <Button kind="quiet" small icon="up" onclick={() => (length += 4 * PAGE)}>
      {t("page-log-earlier")}
    </Button>
  {/if}
  <ol class="plain">
    {#each lines as event (event)}
      <li><LogLine game={film.game} {event} /></li>
    {/each}
  </ol>
</Feed>
