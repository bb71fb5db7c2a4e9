<!-- Plays a match back from its events alone. A finished one also gets its review. -->
<script lang="ts">
  import { getAbortSignal, onDestroy, untrack } from "svelte";
  import { playerNames, sideName } from "$src/api/games";
  import type { Schemas } from "$src/api/types";
  import { local, percent, t } from "$src/lib/language.svelte";
  import { report } from "$src/lib/overlay.svelte";
  import { route } from "$src/lib/router.svelte";
  import { nameTab } from "$src/lib/tab.svelte";
  import { lastBot } from "$src/lobby/seatTokens.svelte";
  import Luck from "$src/stage/Luck.svelte";
  import { Playback } from "$src/stage/playback.svelte";
  import Stage, { SPECTATOR } from "$src/stage/Stage.svelte";
  import { Button, Dialog, Refusal, SeatMark } from "$src/ui";
  import { swingLabel, type Analysis } from "./analysis.svelte";
  import Graph from "./Graph.svelte";
  import PuzzleScreen from "./PuzzleScreen.svelte";
  import Report from "./Report.svelte";

  interface Props {
    replay: Pick<Schemas["Replay"], "game" | "players" | "details" | "events">;
    analysis?: Analysis;
    /** Those that the user held. */
    seats?: number[];
    back: string;
    ondownload: () => void;
  }

  let { replay, seats = [], back, ondownload, ...props }: Props = $props();
  let reviewing = $state(route.parts[0] !== "replay");
  let hands = $state.raw<Schemas["HeldCards"][]>();

  const { game, events, players } = untrack(() => replay);
  const { analysis } = untrack(() => props);
  const here = `#/${route.parts.join("/")}`;
  const review = $derived(analysis?.review);
  const you = $derived(seats.length === 1 ? seats[0] : undefined);
  const sides = $derived(players.map(({ side }) => sideName(replay.details, side)));
  const names = $derived(
    playerNames(players, you).map((name, seat) =>
      players[seat].name || players[seat].bot || seat === you ? name : sides[seat],
    ),
  );
  const puzzle = $derived(
    review?.moments.find(({ puzzle }) => puzzle.id === route.param("puzzle"))?.puzzle,
  );
  const playback = new Playback(game);
  const last = events.length;
  // There is no board before the first event.
  const seek = (shown: number) => playback.seek(Math.max(1, shown));

  playback.splice(0, events);
  seek(1);

  const swing = $derived(review?.swings.findLast(({ event }) => event <= playback.shown));

  function playOn(events: number, seat = you) {
    const bot = players.find(({ bot }) => bot)?.bot ?? lastBot.value;
    analysis!.playOn({ events, seat, bot }).catch(report);
  }

  function toggleHands() {
    if (hands) hands = undefined;
    else analysis!.hands().then((all) => (hands = all), report);
  }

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
    if (puzzle || !KEYS[event.key] || event.altKey || (event.target as Element).closest?.(taken))
      return;
    event.preventDefault();
    KEYS[event.key]();
  }

  $effect(() => {
    const signal = getAbortSignal();
    untrack(() => analysis?.load(signal));
  });

  nameTab(() => t("page-replay"));
  onDestroy(() => playback.pause());
</script>

<svelte:window onkeydown={keydown} />

{#snippet waiting()}
  {#if analysis?.refusal}
    <Refusal refusal={analysis.refusal} />
  {:else if analysis}
    <label class="row small">
      {t("review-working")}<progress class="grow" value={analysis.done}></progress>
    </label>
  {/if}
{/snippet}

{#if puzzle}
  <PuzzleScreen {puzzle} content={analysis?.content} back={here} />
{:else}
  <Stage
    {playback}
    details={replay.details}
    {players}
    view={{ ...SPECTATOR, board: playback.board }}
    {back}
    phase="replay"
    version={playback.shown}
  >
    {#snippet status()}{t("page-replay")}{/snippet}

    {#snippet tools()}
      {#if analysis && !analysis.refusal}
        <Button small onclick={() => (reviewing = true)}>{t("review-title")}</Button>
        <Button
          kind="quiet"
          icon="cards"
          label={t("review-hands")}
          aria-pressed={!!hands}
          onclick={toggleHands}
        />
      {/if}
      <Button kind="quiet" icon="download" label={t("page-download")} onclick={ondownload} />
    {/snippet}

    {#snippet dock()}
      {#each hands ? [0, 1] : [] as seat (seat)}
        {const hand = $derived(
          hands?.findLast((one) => one.seat === seat && one.event <= playback.shown),
        )}
        <p class="hand small"><SeatMark {seat} /> {hand && local(hand.text)}</p>
      {/each}
      {#if review}
        <p class="row small">
          <span class="grow">
            <b class="clip">
              {t("review-chance", {
                name: names[0],
                chance: percent(swing?.chance ?? review.start),
              })}
            </b>
            <span class="clip">{swing && swingLabel(swing, names)}</span>
          </span>
          <Button small onclick={() => playOn(playback.shown)}>{t("review-play-on")}</Button>
        </p>
      {:else}
        {@render waiting()}
      {/if}
      <div class="row">
        <div class="grow track">
          {#if review}<Graph {review} events={last} />{/if}
          <input
            type="range"
            min="1"
            max={last}
            aria-label={t("page-replay-position")}
            bind:value={() => playback.shown, seek}
          />
        </div>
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
  {#if reviewing}
    <Dialog title={t("review-title")} wide onclose={() => (reviewing = false)}>
      {#if review}
        <Report
          {review}
          events={last}
          {names}
          {sides}
          onseek={(event) => (seek(event), (reviewing = false))}
          onplay={playOn}
          puzzleLink={(id) => `${here}?puzzle=${id}`}
        />
      {:else if analysis}
        {@render waiting()}
      {:else}
        <p>{t("review-not-over")}</p>
      {/if}
      <h3>{t("page-luck")}</h3>
      <Luck {events} {names} />
    </Dialog>
  {/if}
{/if}

<style>
  input {
    display: block;
    width: calc(100% + 1rem);
    height: var(--tap);
    margin: -0.5rem;
  }

  .track {
    --height: 2.5rem;
    margin-inline: 0.5rem;
  }

  .clip {
    display: block;
  }

  /* Two lines whatever the cards, so that the board keeps its size. */
  .hand {
    min-height: 2lh;
    line-height: 1.2;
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
