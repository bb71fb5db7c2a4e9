<script lang="ts">
  import { t } from "$src/lib/language.svelte";
  import { useSay } from "$src/lib/naming";
  import { Button } from "$src/ui";
  import ScrollToEnd from "./ScrollToEnd.svelte";
  import type { Playback } from "./playback.svelte";
  import LogLine from "./LogLine.svelte";
  import { describeWithSum } from "./wording";

  const PAGE = 80;

  let { playback }: { playback: Playback } = $props();
  let length = $state(PAGE);
  const say = useSay();
  const { game, events, shown } = $derived(playback);
  const first = $derived(Math.max(0, shown - length));
</script>

<ScrollToEnd label={t("page-log")} lines={playback.shown}>
  {#if playback.shown > length}
    <Button kind="quiet" small icon="up" onclick={() => (length += 4 * PAGE)}>
      {t("page-log-earlier")}
    </Button>
  {/if}
  <ol class="plain">
    {#each events.slice(first, shown) as event, index (event)}
      <li><LogLine {game} {event} text={describeWithSum(say, game, events, first + index)} /></li>
      {#each playback.notes.filter(({ at }) => at === first + index + 1) as note (note)}
        <li class="muted">
          <LogLine {game} event={{ params: {}, ...note }} text={say(note.code, note.params)} />
        </li>
      {/each}
    {/each}
  </ol>
</ScrollToEnd>
