<!-- Plays a match back from its events alone. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import type { Schemas } from "$src/api/types";
  import { t } from "$src/lib/language.svelte";
  import { nameTab } from "$src/lib/tab.svelte";
  import { Playback } from "$src/stage/playback.svelte";
  import Stage, { SPECTATOR } from "$src/stage/Stage.svelte";
  import { Button } from "$src/ui";

  interface Props {
    replay: Pick<Schemas["Replay"], "game" | "players" | "details" | "events">;
    back: string;
    ondownload: () => void;
  }

  let { replay, back, ondownload }: Props = $props();

  const { game, events } = untrack(() => replay);
  const playback = new Playback(game);
  const last = events.length;
  // There is no board before the first event.
  const seek = (shown: number) => playback.seek(Math.max(1, shown));

  playback.splice(0, events);
  seek(1);

  function toggle() {
    if (playback.running) return playback.pause();
    if (playback.shown === last) seek(1);
    playback.play();
  }

  const KEYS: Record<string, () => void> = {
    ArrowLeft: () => seek(playback.shown - 1),
    ArrowRight: () => playback.step(),
    Home: () => seek(1),
    End: () => seek(last),
    " ": toggle,
  };

  function keydown(event: KeyboardEvent) {
    const taken = event.key === " " ? "button, summary, dialog" : "input, dialog";
    if (!KEYS[event.key] || event.altKey || (event.target as Element).closest?.(taken)) return;
    event.preventDefault();
    KEYS[event.key]();
  }

  nameTab(() => t("page-replay"));
  onDestroy(() => playback.pause());
</script>

<svelte:window onkeydown={keydown} />

<Stage
  {playback}
  details={replay.details}
  players={replay.players}
  view={{ ...SPECTATOR, board: playback.board }}
  {back}
  phase="replay"
  version={playback.shown}
>
  {#snippet status()}{t("page-replay")}{/snippet}

  {#snippet tools()}
    <Button kind="quiet" icon="download" label={t("page-download")} onclick={ondownload} />
  {/snippet}

  {#snippet dock()}
    <div class="row">
      <input
        class="grow"
        type="range"
        min="1"
        max={last}
        aria-label={t("page-replay-position")}
        bind:value={() => playback.shown, seek}
      />
      <span class="count small muted">{playback.shown} / {last}</span>
    </div>
    <div class="buttons">
      <Button kind="quiet" icon="first" label={t("page-replay-first")} onclick={KEYS.Home} />
      <Button kind="quiet" icon="left" label={t("page-replay-back")} onclick={KEYS.ArrowLeft} />
      <Button
        kind="primary"
        icon={playback.running ? "pause" : "play"}
        label={playback.running ? t("page-replay-pause") : t("page-replay-play")}
        onclick={toggle}
      />
      <Button kind="quiet" icon="right" label={t("page-replay-on")} onclick={KEYS.ArrowRight} />
      <Button kind="quiet" icon="last" label={t("page-replay-last")} onclick={KEYS.End} />
    </div>
  {/snippet}
</Stage>

<style>
  input {
    height: 28px;
  }

  .count {
    min-width: 5em;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }

  .buttons {
    display: flex;
    justify-content: space-evenly;
    margin-top: -0.4rem;
  }
</style>
