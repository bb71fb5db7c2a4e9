<!-- The latest event in words, with its dice. -->
<script lang="ts">
  import { t } from "$src/lib/language.svelte";
  import { useSay } from "$src/lib/naming";
  import { settings } from "$src/lib/settings.svelte";
  import { Button, SeatMark } from "$src/ui";
  import Dice from "./Dice.svelte";
  import type { Playback } from "./playback.svelte";
  import { rollOf, seatOf } from "./rolls";
  import { describeWithSum } from "./wording";

  interface Props {
    playback: Playback;
    skippable: boolean;
    /** Given where the log is not in sight. A tap anywhere on the ticker does as its button. */
    onlog?: () => void;
  }

  let { playback, skippable, onlog }: Props = $props();
  const say = useSay();
  const event = $derived(playback.events[playback.shown - 1]);
  const count = $derived(event ? (rollOf(event)?.dice.length ?? 0) : 0);
</script>

<div class="ticker">
  <div class="told grow" aria-live="polite">
    {#if event}
      <SeatMark seat={seatOf(playback.game, event)} size={10} />
      <p class="grow">{describeWithSum(say, playback.game, playback.events, playback.shown - 1)}</p>
    {:else}
      <p class="muted">{t("page-log-empty")}</p>
    {/if}
  </div>
  {#if count}
    <div class="tray" aria-hidden="true">
      {#key event}
        <Dice game={playback.game} {event} size={count > 4 ? 20 : 30} tumble={settings.beat} />
      {/key}
    </div>
  {/if}
  {#if skippable && playback.behind}
    <Button kind="quiet" small icon="skip" label={t("page-skip")} onclick={() => playback.skip()} />
  {:else if onlog}
    <Button kind="quiet" small icon="list" label={t("page-log")} onclick={onlog} />
  {/if}
</div>

<style>
  .ticker,
  .told {
    display: flex;
    gap: 0.5rem;
    align-items: center;
  }

  .ticker {
    height: 100%;
    padding: 0 0.25rem 0 0.75rem;
  }

  p {
    display: -webkit-box;
    overflow: hidden;
    font-size: 0.875rem;
    line-height: 1.2;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  .ticker > :global(button::before) {
    position: absolute;
    inset: 0;
    content: "";
  }

  /* A shifted button would take its cover with it, from under the finger. */
  .ticker > :global(button.button.quiet:active) {
    translate: none;
  }

  .tray {
    flex: none;
    max-width: 8.5rem;
    margin-right: 0.25rem;
  }
</style>
