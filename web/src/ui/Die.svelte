<!-- A d6 has pips, and any other die its number. A mark is told by shape as well as by colour. -->
<script lang="ts" module>
  const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
</script>

<script lang="ts">
  import type { Mark } from "$src/games/contract";

  interface Props {
    sides: number;
    face: number;
    size?: number;
    seat?: number;
    mark?: Mark;
    /** Milliseconds of tumbling as it appears. */
    roll?: number;
  }

  let { sides, face, size = 28, seat = -1, mark, roll = 0 }: Props = $props();
  /** Any smaller, and its number would be under 12 px. */
  const side = $derived(sides === 6 ? size : Math.max(size, 26));
</script>

<svg
  viewBox="0 0 32 32"
  width={side}
  height={side}
  role="img"
  aria-label={String(face)}
  class="seat-{seat} {mark ?? ''}"
  style:animation-duration="{roll}ms"
  style:--spin="{face % 2 ? 300 + face * 15 : -300 - face * 15}deg"
>
  {#if sides === 6}
    <rect class="body" x="2" y="2" width="28" height="28" rx="6.5" />
    {#each PIPS[face - 1] as pip (pip)}
      <circle cx={9 + (pip % 3) * 7} cy={9 + Math.floor(pip / 3) * 7} r="2.7" />
    {/each}
  {:else if sides === 2}
    <circle class="body" cx="16" cy="16" r="14" />
    <text x="16" y="21.5">{face}</text>
  {:else}
    <path
      class="body"
      d="M16 1l8.8 2.9 5.5 7.5v9.2l-5.5 7.5L16 31l-8.8-2.9-5.5-7.5v-9.2l5.5-7.5z"
    />
    <path class="facet" d="M16 4.5l11 8-4.2 12.8H9.2L5 12.5z" />
    <text x="16" y="21.5">{face}</text>
  {/if}
</svg>

<style>
  svg {
    flex: none;
    overflow: visible;
    fill: var(--on-seat);
    vertical-align: middle;
    animation: tumble cubic-bezier(0.2, 0.7, 0.3, 1);
  }

  .body {
    fill: var(--seat);
    stroke: var(--seat);
    stroke-width: 1.5;
  }

  .facet {
    fill: #fff2;
  }

  text {
    font: 700 15px var(--font);
    letter-spacing: -0.5px;
    text-anchor: middle;
  }

  .failure {
    fill: var(--muted);
  }

  .failure .body {
    fill: var(--surface);
    stroke: var(--line-strong);
  }

  .critical .body {
    stroke: var(--gold);
    stroke-width: 6;
    paint-order: stroke;
  }

  @keyframes tumble {
    from {
      transform: translate(-14px, -10px) rotate(var(--spin)) scale(0.4);
    }
  }
</style>
