<!-- Takkure's play area: the scoreboard, the pitch, and the coach's desk under it. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { isAbility } from "$src/abilities/prompts";
  import type { BoardProps } from "$src/games/contract";
  import { t } from "$src/lib/language.svelte";
  import { useSay } from "$src/lib/naming";
  import CommitBar from "$src/stage/CommitBar.svelte";
  import { Button, Dialog } from "$src/ui";
  import "./arena.css";
  import { decide } from "./decisions";
  import type { Decision } from "./decisions/decision.svelte";
  import { playerOf } from "./lookup";
  import Desk from "./panels/Desk.svelte";
  import HandOfCards from "./panels/Hand.svelte";
  import Inspector from "./panels/Inspector.svelte";
  import LineUpSheet from "./panels/LineUpSheet.svelte";
  import PlaysSheet from "./panels/PlaysSheet.svelte";
  import Rail from "./panels/Rail.svelte";
  import Scoreboard from "./panels/Scoreboard.svelte";
  import Teams from "./panels/Teams.svelte";
  import { hintMarks, publicMarks, type Mark } from "./pitch/marks";
  import Pitch from "./pitch/Pitch.svelte";
  import Viewport from "./pitch/Viewport.svelte";
  import type { Action, Board, Catalogue, Controls, GameEvent, Hand, Preview } from "./types";

  const props: BoardProps<Board, Hand, Controls, Catalogue, Preview, GameEvent, Action> = $props();
  const { board, event, hand, seat, prompt, controls, catalogue, hint, beat, selection } =
    $derived(props);
  const say = useSay();

  let width = $state(0);
  let height = $state(0);
  let root: HTMLElement;
  let open = $state<"hand" | "teams" | null>(null);
  let inspected = $state<string>();
  let byKeyboard = false;

  /** In pixels, on a tall screen. The bench, with the commit bar, may grow over the pitch. */
  const [SCOREBOARD, BENCH] = [46, 178];

  const upright = $derived(height > width);
  const roomy = $derived(width >= 860 && height >= 680 && !upright);
  const layout = $derived(roomy ? "roomy" : upright ? "upright" : "low");
  /** A phone has room for few of the odds. */
  const brief = $derived(upright || height < 440);

  // A refused action takes the controls away and brings them back, and what was picked must stay.
  let last: Decision | undefined;
  const decision = $derived.by(() => {
    if (!controls) return null;
    const answer = selection;
    return untrack(() => {
      if (last?.table.controls === controls && last.table.selection === answer) return last;
      const table = { board, controls, prompt: prompt!, selection, say, hint: () => hint };
      return (last = decide({ ...table, preview: (action) => props.preview(action) }));
    });
  });

  const question = $derived.by(() => {
    if (decision?.holding) return say("takkure-page-bearer", { card: decision.holding });
    if (!decision || !prompt) return "";
    return say(
      isAbility(prompt.kind) ? prompt.kind : `takkure-prompt-${prompt.kind}`,
      prompt.params,
    );
  });
  /** The commit bar holds three short lines. */
  const onDesk = $derived(layout === "low" || question.length > (roomy ? 200 : 72));

  const marks = $derived.by((): Mark[] => {
    const placed = decision?.holding
      ? decision.bearers.map(({ id }): Mark => ({ shape: "halo", at: playerOf(board, id)!.at! }))
      : (decision?.marks ?? []);
    const hinted = hintMarks(board, decision && hint, prompt?.params.player);
    return [...publicMarks(board, event), ...hinted, ...placed];
  });

  const covered = $derived(!!(controls?.roster ?? controls?.plays));
  const shown = $derived(
    playerOf(
      board,
      inspected ?? decision?.selected ?? board.activation?.player ?? board.ball.holder,
    ) ?? board.players.find((one) => one.at && one.seat === Math.max(seat, 0)),
  );
  const focus = $derived(
    decision?.focus ?? (board.ball.at ?? board.template)?.[0] ?? board.pitch.length / 2,
  );

  // The button that gave the last answer has gone, so the keyboard starts again from the pitch.
  $effect(() => {
    if (!decision) return;
    inspected = undefined;
    if (byKeyboard && document.activeElement === document.body) {
      root.querySelector<HTMLElement>(covered ? "section button" : "[role=application]")?.focus();
    }
  });
</script>

<svelte:window onkeydown={() => (byKeyboard = true)} onpointerdown={() => (byKeyboard = false)} />

{#snippet inspector()}
  <Inspector {board} {catalogue} {decision} player={shown} {brief} asked={!!inspected} />
{/snippet}

<div
  class="takkure-arena board {layout}"
  data-prompt={decision?.table.prompt.kind}
  data-planned={selection.planned.length}
  bind:this={root}
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  <div inert={covered}>
    <Scoreboard {board} {catalogue} brief={!roomy} onteams={() => (open = "teams")} />
  </div>
  <div class="field-of-play" inert={covered}>
    {#each roomy ? [0, 1] : [] as side (side)}
      <Rail
        {board}
        {catalogue}
        seat={side}
        inspect={(id) => (inspected = id)}
        onteams={() => (open = "teams")}
      />
    {/each}
    <Viewport
      pitch={board.pitch}
      {upright}
      {focus}
      smooth={beat > 0}
      room={height - SCOREBOARD - (seat < 0 ? 0 : BENCH)}
      panel={upright ? inspector : undefined}
    >
      <Pitch
        {board}
        {catalogue}
        {event}
        {decision}
        {marks}
        {upright}
        {beat}
        inspect={(player) => (inspected = player?.id)}
      />
    </Viewport>
  </div>
  <div
    class={["bench", { idle: seat < 0 }]}
    inert={covered}
    data-scrolls={(brief && !upright) || undefined}
  >
    <Desk {board} {catalogue} {decision} question={onDesk ? question : ""} room={roomy ? 9 : 5}>
      {#if !roomy && hand && hand.cards.length + hand.plays.length}
        <Button
          icon="cards"
          data-hand
          label={t("takkure-page-hand")}
          hinted={!!(hint?.kind === "card" || hint?.play || hint?.cards)}
          onclick={() => (open = "hand")}
        />
      {/if}
    </Desk>
    {#if !upright}<div class="docked" data-scrolls>
        <div class={{ solid: decision?.armed }}>{@render inspector()}</div>
      </div>{/if}
    {#if roomy && hand}<HandOfCards {board} {catalogue} {hand} {seat} {decision} {hint} mini />{/if}
  </div>
  {#key decision}
    {#if decision?.table.controls.roster}
      <LineUpSheet {decision} {catalogue} {seat} />
    {:else if decision?.table.controls.plays && hand}
      <PlaysSheet {decision} {catalogue} {hand} />
    {/if}
  {/key}
  {#if seat >= 0}
    <div class="foot">
      <CommitBar
        {selection}
        onback={!!decision?.begun && (() => decision.choose(() => decision.back()))}
      >
        {#if decision?.armed}<b>{decision.word(decision.armed)}</b>
        {:else if decision}{onDesk ? "" : question}
        {:else if props.toAct >= 0}
          {say("takkure-page-waiting", { seat: props.toAct, phase: board.phase })}
        {/if}
      </CommitBar>
    </div>
  {/if}

  {#if open === "teams"}
    <Dialog title={t("takkure-page-teams")} wide onclose={() => (open = null)}>
      <Teams {board} {catalogue} />
    </Dialog>
  {:else if open === "hand" && hand}
    <Dialog title={t("takkure-page-hand")} wide onclose={() => (open = null)}>
      <HandOfCards
        {board}
        {catalogue}
        {hand}
        {seat}
        {decision}
        {hint}
        onpick={() => (open = null)}
      />
    </Dialog>
  {/if}
</div>

<style>
  .board {
    position: relative;
    display: grid;
    grid-template: auto minmax(0, 1fr) auto auto / minmax(0, 1fr);
    height: 100%;
    background:
      radial-gradient(60% 50% at 0 30%, #4cc3ff1f, #0000),
      radial-gradient(60% 50% at 100% 30%, #ff5ad91c, #0000), var(--bg);
  }

  .field-of-play {
    display: flex;
  }

  .bench {
    display: flex;
    gap: 10px;
    min-height: 126px;
    padding: 5px 6px 8px;
    border-top: 1px solid var(--line);
    background: var(--surface);
  }

  .upright .idle {
    display: none;
  }

  /* Above a lesson's text, which gives the advice, the pitch needs all the room that there is. */
  @container (max-height: 470px) {
    .bench {
      min-height: 0;
    }

    .upright :global(.advice) {
      display: none;
    }
  }

  .roomy .bench {
    height: 198px;
    padding: 7px 10px 8px;
  }

  .foot {
    container-type: inline-size;
  }

  .roomy .docked {
    position: relative;
    flex: 0 0 clamp(270px, 31cqw, 380px);
  }

  /* Long odds grow upwards over the pitch, and let the pointer through until he has chosen. */
  .roomy .docked > div {
    position: absolute;
    bottom: 0;
    display: grid;
    width: 100%;
    min-height: 100%;
    max-height: 80cqh;
    overflow-y: auto;
    pointer-events: none;
  }

  .roomy .docked > .solid,
  .roomy .docked > :has(:global(.detailed)) {
    pointer-events: auto;
  }

  .low {
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr) clamp(240px, 40%, 330px);
  }

  .low .field-of-play {
    grid-area: 2 / 1 / 4;
  }

  .low .bench {
    flex-direction: column-reverse;
    grid-area: 1 / 2 / 3;
    min-height: 0;
    overflow-y: auto;
  }

  .low .bench > :global(.desk) {
    flex: none;
  }

  .low .docked {
    flex: 1 0 4.5rem;
    overflow-y: auto;
  }
</style>
