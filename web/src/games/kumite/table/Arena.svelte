<!-- The mat with the fighters on it. What can be pointed at lies over it, as `children`. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "$src/lib/language.svelte";
  import { useSay } from "$src/lib/naming";
  import { INK, SEAT_COLOURS, ZONES } from "../art/looks";
  import MatArt from "../art/MatArt.svelte";
  import Piece from "../art/Piece.svelte";
  import { centre, frame, HEADINGS, onto, range, RIM } from "../grid";
  import {
    entry,
    type Board,
    type Catalogue,
    type Direction,
    type GameEvent,
    type ZoneSquare,
  } from "../types";
  import type { Exchange } from "./exchange";
  import Flash from "./Flash.svelte";

  interface Props {
    board: Board;
    catalogue: Catalogue;
    event: GameEvent | null;
    exchange: Exchange;
    seat: number;
    zone: ZoneSquare[];
    children: Snippet;
  }

  let { board, catalogue, event, exchange, seat, zone, children }: Props = $props();
  const say = useSay();

  const EDGES = /-(hit-(ropes|fence|wall)|ring-out)$/;
  const HATCH =
    "M-50-25-25-50M-50 0 0-50M-50 25 25-50M-50 50 50-50M-25 50 50-25M0 50 50 0M25 50 50 25";

  const { size, fighters, attack, holder } = $derived(board);
  const mat = $derived(board.mat ? entry(catalogue.mats, board.mat) : undefined);
  /** Only the zone of control of whoever is waiting can cost anything. */
  const waiting = $derived(board.phase === "turn" ? 1 - board.active : seat === 1 ? 0 : 1);
  const striker = $derived(/-(hit|missed)$/.test(event?.code ?? "") ? attack?.seat : undefined);
  const [from, to] = $derived(fighters.map((fighter) => centre(size, fighter)));
  const summary = $derived(
    fighters.map((fighter, seat) => say("kumite-page-whereabouts", { ...fighter, seat })).join(" "),
  );

  function shiftOf(seat: number): number[] {
    if (board.ending === "ring-out" && board.winner !== seat) {
      const [x, y] = [fighters[seat].x, fighters[seat].y].map(
        (at) => +(at === size - 1) - +(at === 0),
      );
      return x ? [x * 75, 0] : [0, -y * 75];
    }
    if (
      event &&
      EDGES.test(event.code) &&
      "direction" in event.params &&
      event.params.seat === seat
    ) {
      const { x, y } = HEADINGS[event.params.direction as Direction];
      return [x, -y].map((part) => part * (event.code === "kumite-ring-out" ? 75 : 22));
    }
    const reach =
      striker === seat ? 26 : striker !== undefined && exchange.outcome === "hit" ? -14 : 0;
    const scale =
      ((seat ? -1 : 1) * (reach || (holder < 0 ? 0 : 4))) /
      Math.hypot(to[0] - from[0], to[1] - from[1]);
    return [(to[0] - from[0]) * scale, (to[1] - from[1]) * scale];
  }
</script>

<div
  class={["mat", { shaken: event?.code === "kumite-damaged" }]}
  role="group"
  aria-label={t("kumite-page-mat")}
  style:--rim="{(100 * RIM) / (size * 100 + 2 * RIM)}%"
  style:--square="{10000 / (size * 100 + 2 * RIM)}%"
>
  <!-- The floor is a picture of its own, so that a move does not repaint it. -->
  <svg viewBox={frame(size)} aria-hidden="true">
    <MatArt {mat} {size} />
  </svg>
  <div class="files" aria-hidden="true">
    {#each range(size) as index (index)}<b>{String.fromCharCode(97 + index)}</b>{/each}
  </div>
  <div class="ranks" aria-hidden="true">
    {#each range(size) as index (index)}<b>{size - index}</b>{/each}
  </div>
  <svg class="live" viewBox={frame(size)} role="img" aria-label={summary}>
    {#each board.ending ? [] : fighters[waiting].control as square (`${square.x},${square.y}`)}
      <g transform={onto(size, square)} stroke={SEAT_COLOURS[waiting]}>
        <rect x="-50" y="-50" width="100" height="100" fill={SEAT_COLOURS[waiting]} opacity=".13" />
        <path d={HATCH} stroke-width="3" opacity=".4" />
      </g>
    {/each}
    {#each zone as square (`${square.x},${square.y}`)}
      <g class="zone {square.colour}" transform={onto(size, square)}>
        <rect
          x="-47"
          y="-47"
          width="94"
          height="94"
          rx="10"
          fill={ZONES[square.colour].fill}
          stroke={INK}
          stroke-width="2.5"
          opacity=".9"
        />
      </g>
    {/each}
    {#each fighters as fighter, seat (seat)}
      <Piece
        {fighter}
        {seat}
        {size}
        shift={shiftOf(seat)}
        striking={striker === seat || holder === seat}
      />
    {/each}
    {#each zone as square (`${square.x},${square.y}`)}
      <g transform="{onto(size, square)} translate(-28 -28) scale(.56)">
        <circle r="32" fill={ZONES[square.colour].fill} />
        <path d={ZONES[square.colour].shape} fill={INK} />
      </g>
    {/each}
    {#if holder >= 0}
      <g
        transform="translate({(from[0] + to[0]) / 2} {(from[1] + to[1]) / 2})"
        fill="none"
        stroke={INK}
        stroke-width="5"
      >
        <circle r="24" fill="#ffd666" stroke-width="3" />
        <circle cx="-7" r="10" /><circle cx="7" r="10" />
      </g>
    {/if}
    {#if event}{#key event}<Flash {board} {event} />{/key}{/if}
  </svg>
  {@render children()}
</div>

<style>
  .mat {
    position: relative;
    grid-area: mat;
    place-self: center;
    width: var(--mat);
    height: var(--mat);
    border-radius: 2.4%;
    box-shadow:
      0 0 0 1px #fff2,
      0 6px 24px #0008;
    font-size: max(12px, var(--mat) / 30);
    user-select: none;
  }

  svg {
    position: absolute;
    inset: 0;
    overflow: visible;
  }

  .live {
    will-change: transform;
  }

  .files,
  .ranks {
    position: absolute;
    inset: var(--rim) auto var(--rim) 2px;
    display: grid;
    grid-auto-columns: 1fr;
    place-items: center;
    color: #fff;
    font-size: 12px;
    line-height: 1;
    text-shadow:
      0 0 2px #000,
      0 0 2px #000;
  }

  .files {
    inset: auto var(--rim) 0;
    grid-auto-flow: column;
  }

  .shaken {
    animation: shake calc(var(--beat) * 0.6);
  }

  @keyframes shake {
    20%,
    60% {
      translate: -4px 2px;
    }

    40%,
    80% {
      translate: 3px -2px;
    }
  }
</style>
