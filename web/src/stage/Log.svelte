<script lang="ts">
  import { t } from "$src/lib/language.svelte";
  import { Button } from "$src/ui";
  import ScrollToEnd from "./ScrollToEnd.svelte";
  import type { Playback } from "./playback.svelte";
  import LogLine from "./LogLine.svelte";

  const PAGE = 80;

  let { playback }: { playback: Playback } = $props();
  let length = $state(PAGE);
  const lines = $derived(
    playback.events.slice(Math.max(0, playback.shown - length), playback.shown),
  );
</script>

<ScrollToEnd label={t("page-log")} lines={playback.shown}>
  {#if playback.shown > length}
    <Button kind="quiet" small icon="up" onclick={() => (length += 4 * PAGE)}>
      {t("page-log-earlier")}
    </Button>
  {/if}
  <ol class="plain">
    {#each lines as event (event)}
      <li><LogLine game={playback.game} {event} /></li>
    {/each}
  </ol>
</ScrollToEnd>
