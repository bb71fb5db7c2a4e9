<!-- Home's frame is round and away's is a diamond, as everywhere else. -->
<script lang="ts">
  import Picture from "$src/packs/Picture.svelte";
  import Head from "./Head.svelte";
  import { lookOf, SEAT_COLOURS } from "./looks";

  const DIAMOND = "polygon(50% 0, 100% 50%, 50% 100%, 0 50%)";

  let { id, seat }: { id: string; seat: number } = $props();
</script>

<svg viewBox="-15 -15 30 30" aria-hidden="true">
  <g fill="#f7ecd2" stroke={SEAT_COLOURS[seat]} stroke-width="2">
    {#if seat}<rect x="-11" y="-11" width="22" height="22" rx="3" transform="rotate(45)" />
    {:else}<circle r="13.5" />{/if}
  </g>
  <Picture
    section="fighters"
    {id}
    box={seat ? [-14, -14, 28, 28] : [-12.5, -12.5, 25, 25]}
    clip={seat ? DIAMOND : "circle()"}
  >
    <g transform="scale({seat ? -1 : 1} 1) translate(1.5 1)">
      <Head look={lookOf(id)} colour={SEAT_COLOURS[seat]} />
    </g>
  </Picture>
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    overflow: visible;
  }
</style>
