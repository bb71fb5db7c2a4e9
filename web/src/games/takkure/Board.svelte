<!-- Takkure's play area: the scoreboard, the pitch, and the coach's desk under it. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { BoardProps } from "$src/games/contract";
  import { t } from "$src/lib/language.svelte";
  import { useSay } from "$src/lib/naming";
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
  import type { Board, Catalogue, Controls, Hand, Preview } from "./types";

  const props: BoardProps<Board, Hand, Controls, Catalogue, Preview> = $props();
  const { board, event, hand, seat, prompt, controls, catalogue, hint, beat } = $derived(props);
  const say = useSay();

  let width = $state(0);
  let height = $state(0);
  let root: HTMLElement;
  let open = $state<"hand" | "teams" | null>(null);
  let inspected = $state<string>();
  let byKeyboard = false;

  const upright = $derived(height > width);
  const roomy = $derived(width >= 860 && height >= 560 && !upright);
  const layout = $derived(roomy ? "roomy" : upright ? "upright" : "low");

  // A refused action takes the controls away and brings them back, and what was picked must stay.
  let last: Decision | undefined;
  const decision = $derived.by(() => {
    if (!controls) return null;
    return untrack(() => {
      if (last?.table.controls === controls) return last;
      const table = { board, controls, prompt: prompt!, say, hint: () => hint };
      return (last = decide({
        ...table,
        act: (a) => props.act(a),
        preview: (a) => props.preview(a),
      }));
    });
  });

  const marks = $derived.by((): Mark[] => {
    const placed = decision?.holding
      ? decision.bearers.map(({ id }): Mark => ({ shape: "halo", at: playerOf(board, id)!.at! }))
      : (decision?.marks ?? []);
    const hinted = hintMarks(board, decision && hint, prompt?.params.player);
    return [...publicMarks(board, event), ...hinted, ...placed];
  });

  const shown = $derived(
    playerOf(
      board,
      inspected ?? decision?.selected ?? board.activation?.player ?? board.ball.holder,
    ),
  );
  /** The inspector of a small screen floats over the end of the pitch that play is not in. */
  const farEnd = $derived(
    (playerOf(board, decision?.selected)?.at ?? board.ball.at ?? [0])[0] < board.pitch.length / 2,
  );

  // The button that gave the last answer has gone, so the keyboard starts again from the pitch.
  $effect(() => {
    if (!decision) return;
    inspected = undefined;
    if (byKeyboard && document.activeElement === document.body) {
      root.querySelector<HTMLElement>("[role=application]")?.focus();
    }
  });

  function keydown({ key }: KeyboardEvent) {
    byKeyboard = true;
    if (key === "Escape" && !document.querySelector("dialog[open]")) decision?.cancel();
  }
</script>

<svelte:window onkeydown={keydown} onpointerdown={() => (byKeyboard = false)} />

{#snippet inspector()}
  <Inspector {board} {catalogue} {decision} player={shown} brief={!roomy} asked={!!inspected} />
{/snippet}

<div
  class="takkure-arena board {layout}"
  data-prompt={decision?.table.prompt.kind}
  bind:this={root}
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  <Scoreboard {board} {catalogue} brief={!roomy} onteams={() => (open = "teams")} />
  <div class="field-of-play">
    {#each roomy ? [0, 1] : [] as side (side)}
      <Rail
        {board}
        {catalogue}
        seat={side}
        inspect={(id) => (inspected = id)}
        onteams={() => (open = "teams")}
      />
    {/each}
    <div class="grass">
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
      {#if !roomy}<div class={["floating", { far: farEnd }]}>{@render inspector()}</div>{/if}
    </div>
  </div>
  <div class="coach">
    <Desk {board} {decision} toAct={props.toAct}>
      {#if !roomy && hand}
        <Button
          icon="cards"
          label={t("takkure-page-hand")}
          hinted={!!(hint?.card || hint?.play || hint?.cards)}
          onclick={() => (open = "hand")}
        />
      {/if}
    </Desk>
    {#if roomy}
      <div class="docked"><div>{@render inspector()}</div></div>
      {#if hand}<HandOfCards {board} {catalogue} {hand} {seat} {decision} {hint} mini />{/if}
    {/if}
  </div>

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
  {#key decision}
    {#if decision?.table.controls.roster}
      <LineUpSheet table={decision.table} {catalogue} {seat} />
    {:else if decision?.table.controls.plays && hand}
      <PlaysSheet table={decision.table} {catalogue} {hand} />
    {/if}
  {/key}
</div>

<style>
  .board {
    position: relative;
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
    background:
      radial-gradient(60% 50% at 0 30%, #4cc3ff1f, #0000),
      radial-gradient(60% 50% at 100% 30%, #ff5ad91c, #0000), var(--bg);
  }

  .field-of-play {
    display: flex;
  }

  .grass {
    position: relative;
    flex: 1;
  }

  .coach {
    display: flex;
    gap: 10px;
    height: 142px;
    padding: 6px 8px;
    border-top: 1px solid var(--line);
    background: var(--surface);
  }

  .roomy .coach {
    height: 196px;
    padding: 8px 10px;
  }

  .docked {
    position: relative;
    flex: 0 0 clamp(270px, 31cqw, 380px);
  }

  /* Long odds grow upwards over the pitch, and let the pointer through. */
  .docked > div {
    position: absolute;
    bottom: 0;
    display: grid;
    width: 100%;
    min-height: 100%;
    pointer-events: none;
  }

  .floating {
    position: absolute;
    bottom: 4px;
    left: 4px;
    width: min(100% - 8px, 390px);
    pointer-events: none;
  }

  .upright .far {
    top: 4px;
    bottom: auto;
  }

  .low {
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) min(36%, 300px);
  }

  .low .coach {
    grid-area: 1 / 2 / 3;
    height: auto;
    min-height: 0;
  }

  .low .floating {
    width: 250px;
  }

  .low .far {
    right: 4px;
    left: auto;
  }
</style>
