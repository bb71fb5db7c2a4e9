<!-- A player's base, at its true size. Home wears a disc and away a diamond. -->
<script lang="ts">
  import { takesDrags } from "$src/ui";
  import Glyph from "../art/Glyph.svelte";
  import Helmet from "../art/Helmet.svelte";
  import type { Player } from "../types";

  interface Props {
    player: Player;
    helmet: string;
    label: string;
    size: number;
    selected: boolean;
    draggable: boolean;
    onclick: (event: MouseEvent) => void;
    onfocus: (event: FocusEvent) => void;
  }

  let { player, helmet, label, size, selected, draggable, ...events }: Props = $props();
</script>

<button
  type="button"
  class={["token", `seat-${player.seat}`, { selected, draggable, down: player.down }]}
  style:--size="{size}px"
  data-player={player.id}
  aria-pressed={selected}
  {...events}
  {@attach draggable && takesDrags}
>
  <svg viewBox="-24 -24 48 48" aria-hidden="true">
    <circle r="23" class="base" />
    {#if player.seat}
      <path class="kit" d="M0-28 28 0 0 28-28 0z" />
    {:else}
      <circle class="kit" r="19.5" />
    {/if}
    <g transform="rotate({player.down ? 90 : 0}) scale(.92)">
      <Helmet {helmet} position={player.position} shell="#0a0d1f" trim="#fff" />
    </g>
  </svg>
  <span class="sr-only">{label}</span>
  {#if player.order}<span class="order"><Glyph name={player.order} size="11px" /></span>{/if}
</button>

<style>
  .token {
    position: absolute;
    width: var(--size);
    height: var(--size);
    padding: 0;
    border: 0;
    border-radius: 50%;
    background: none;
    box-shadow: 0 0 12px 1px color-mix(in srgb, var(--seat) 60%, #0000);
    translate: -50% -50%;
  }

  /* A finger near him drags him, where otherwise it would scroll the pitch. */
  .draggable,
  .draggable::before {
    cursor: grab;
    touch-action: none;
  }

  .draggable::before {
    position: absolute;
    inset: min(0px, 50% - 22px);
    border-radius: 50%;
    content: "";
  }

  .selected {
    box-shadow:
      0 0 0 3px var(--gold),
      0 0 16px 4px var(--gold);
  }

  svg {
    display: block;
    overflow: visible;
  }

  .base {
    fill: #0a0d1f;
    stroke: var(--seat);
    stroke-width: 2;
  }

  .kit {
    fill: var(--seat);
  }

  .down .kit {
    fill-opacity: 0.35;
  }

  .down .base {
    stroke-dasharray: 6 5;
  }

  .order {
    position: absolute;
    display: flex;
    right: 65%;
    bottom: 65%;
    padding: 1px;
    border-radius: 50%;
    background: #fff;
    color: #0a0d1f;
  }
</style>
