<!-- The pitch, with all that stands on it. Play happens here. -->
<script lang="ts">
  import { number, t } from "$src/lib/language.svelte";
  import { useSay } from "$src/lib/naming";
  import { takesDrags } from "$src/ui";
  import type { Decision } from "../decisions/decision.svelte";
  import { countersOf, originOf, sideOf } from "../lookup";
  import {
    INCH,
    type Board,
    type Catalogue,
    type GameEvent,
    type Player,
    type Point,
  } from "../types";
  import { Camera } from "./camera";
  import Effects from "./Effects.svelte";
  import Labels from "./Labels.svelte";
  import type { Mark, Placed } from "./marks";
  import Marks from "./Marks.svelte";
  import Piece from "./Piece.svelte";
  import { Pointing } from "./pointing.svelte";
  import Token from "./Token.svelte";
  import Turf from "./Turf.svelte";

  interface Props {
    board: Board;
    catalogue: Catalogue;
    event: GameEvent | null;
    decision: Decision | null;
    marks: Mark[];
    upright: boolean;
    beat: number;
    inspect: (player: Player | undefined) => void;
  }

  let { board, catalogue, event, decision, marks, upright, beat, inspect }: Props = $props();
  let node: HTMLElement;
  let width = $state(0);
  let height = $state(0);

  const say = useSay();
  const pointing = new Pointing(() => ({ board, camera, decision, grips, inspect }));
  const pitch = $derived(board.pitch);
  const camera = $derived(new Camera(pitch, width, height, upright));
  const size = $derived(2 * pitch.base_radius * camera.scale);
  const names = $derived(board.teams.map(({ id }) => sideOf(catalogue, id)!.name));
  const standing = $derived(
    board.players.flatMap((player) => {
      const at = decision?.placeOf(player) ?? player.at;
      return at ? [{ player, at }] : [];
    }),
  );
  const tags = $derived(marks.filter((mark) => mark.shape === "tag"));
  const grips = $derived(marks.filter((mark) => "grip" in mark && mark.grip) as Placed[]);

  const pathOf = (id: string | null) =>
    event?.params.player === id ? event.params.path : undefined;

  const where = ([x, y]: Point) =>
    t("takkure-page-where", { along: number(x / INCH, 1), across: number(y / INCH, 1) });

  function describe(player: Player, at: Point): string {
    const { id, seat, position, order } = player;
    const ball = board.ball.holder === id;
    return [
      say("takkure-page-token", { player: id, seat, position, ball }),
      where(at),
      ...(order ? [t("takkure-page-do", { kind: order })] : []),
      ...tags.filter(({ player }) => player === id).map((tag) => `${tag.word ?? ""} ${tag.text}`),
      ...countersOf(player, true).map((counter) => t("takkure-page-counter", counter)),
    ].join(". ");
  }

  $effect(() => {
    if (decision) pointing.cursor = null;
  });
</script>

<svelte:window onkeydown={(event) => pointing.key(event, node)} />

<!-- svelte-ignore a11y_no_noninteractive_tabindex (an application takes keys and pointers) -->
<div
  class={["pitch", { placing: decision?.placing }]}
  role="application"
  tabindex="0"
  aria-label={t("takkure-page-pitch")}
  data-origin={camera.toScreen([0, 0])}
  data-inch={camera.scale * INCH}
  data-upright={upright}
  data-nearest
  bind:this={node}
  bind:clientWidth={width}
  bind:clientHeight={height}
  onpointerdown={pointing.down}
  onpointermove={pointing.move}
  onpointerup={pointing.up}
  onpointerleave={pointing.leave}
  onpointercancel={pointing.leave}
  onfocus={() => (pointing.cursor = null)}
  oncontextmenu={(click) => decision && click.preventDefault()}
>
  {#if width}
    <Turf {pitch} {camera} {names} />
    <Marks {board} {camera} {marks} />
    {#each grips as { at }, index (index)}
      <span class="grip" style:translate={camera.place(at)} {@attach takesDrags}></span>
    {/each}
    {#each standing as { player, at } (player.id)}
      <Piece {at} {camera} {beat} path={pathOf(player.id)}>
        <Token
          {player}
          {size}
          helmet={originOf(catalogue, board, player).side.helmet}
          label={describe(player, at)}
          draggable={!!decision?.draggable(player)}
          selected={player.id === (decision ? decision.selected : board.activation?.player)}
          onclick={({ detail }) => detail || pointing.pick({ at, player })}
          onfocus={({ target }) => {
            if (!(target as Element).matches(":focus-visible")) return;
            pointing.cursor = at;
            pointing.point({ at, player });
          }}
        />
      </Piece>
    {/each}
    {#if board.ball.at}
      {const { at, holder } = $derived(board.ball)}
      <Piece at={at!} {camera} {beat} path={pathOf(holder)}>
        <svg
          class={["ball", { held: holder }]}
          viewBox="-12 -12 24 24"
          style:width="{Math.max(17, 2.6 * pitch.ball_radius * camera.scale)}px"
          style:--shift="{size * 0.45}px"
          role="img"
          aria-label={t("takkure-page-ball", { place: where(at!) })}
        >
          <path d="M-9 9C-12-4-4-12 9-9 12 4 4 12-9 9z" />
          <path d="M-4 4l8-8M-4 0l4 4M0-4l4 4" />
        </svg>
      </Piece>
    {/if}
    <Labels
      {board}
      {catalogue}
      {camera}
      {standing}
      {tags}
      beat={event?.params.path ? beat : 0}
      clear={[...grips.map(({ at }) => at), ...(board.ball.at ? [board.ball.at] : [])]}
      placing={!!decision?.placing}
    />
    {#if pointing.cursor && decision}
      <span class="cursor" style:translate={camera.place(pointing.cursor)}></span>
    {/if}
    {#if event}
      {#key event}<Effects {event} {board} {catalogue} {camera} {beat} />{/key}
    {/if}
  {/if}
  <p class="sr-only" aria-live="polite">
    {#if pointing.cursor && decision}
      {where(pointing.cursor)}. {tags.find(({ tone }) => tone === "ruler")?.text}
    {/if}
  </p>
</div>

<style>
  .pitch {
    position: absolute;
    inset: 0;
    overflow: clip;
    outline-offset: -3px;
    touch-action: manipulation;
    user-select: none;
  }

  .placing {
    cursor: crosshair;
  }

  .ball {
    position: absolute;
    fill: var(--gold);
    filter: drop-shadow(0 0 5px var(--gold));
    pointer-events: none;
    stroke: #2a2003;
    stroke-width: 1.6;
    translate: -50% -50%;
  }

  .held {
    margin: calc(var(--shift) * -0.6) var(--shift);
  }

  /* A finger here drags the proposed place, where otherwise it would scroll the pitch. */
  .grip {
    position: absolute;
    width: 44px;
    height: 44px;
    margin: -22px;
    border-radius: 50%;
    cursor: grab;
    touch-action: none;
  }

  .cursor {
    position: absolute;
    width: 14px;
    height: 14px;
    margin: -7px;
    border: 2px solid #fff;
    box-shadow: 0 0 0 2px #070a19;
    pointer-events: none;
  }
</style>
