<!-- Where the whole pitch would be too small for a finger, this scrolls it and follows the play. -->
<script lang="ts">
  import { untrack, type Snippet } from "svelte";
  import { INCH, type Pitch } from "../types";
  import { BORDER } from "./camera";

  interface Props {
    pitch: Pitch;
    upright: boolean;
    /** The x to keep in sight. */
    focus: number;
    smooth: boolean;
    /** Its usual height. A bench that grows must neither shrink the pitch nor move it. */
    room: number;
    children: Snippet;
    /** Lies over the pitch's near end, which can be scrolled out from under it. */
    panel?: Snippet;
  }

  let { pitch, upright, focus, smooth, room, children, panel }: Props = $props();
  let scroller: HTMLElement;
  let width = $state(0);
  let height = $state(0);
  let covered = $state(0);

  const LEAST_INCH = 16;
  const MARGIN = 70;
  const long = $derived(pitch.length + 2 * BORDER);
  const least = $derived(long * Math.min(LEAST_INCH / INCH, width / (pitch.width + 2 * BORDER)));
  const tall = $derived(upright ? Math.max(room, least) : height);
  const row = $derived(tall * (1 - (focus + BORDER) / long));

  function scroll(top: number) {
    scroller.scrollTo({ top, behavior: smooth ? "smooth" : "instant" });
  }

  $effect(() => {
    const middle = row - room / 2;
    untrack(() => scroll(middle + covered / 2));
  });

  $effect(() => {
    const needed = untrack(() => row) + MARGIN + covered - height;
    if (covered && needed > scroller.scrollTop) untrack(() => scroll(needed));
  });
</script>

<div class={["viewport", { upright }]} bind:clientWidth={width} bind:clientHeight={height}>
  <div class="scroller" data-scrolls bind:this={scroller}>
    <div class="length" style:height="{tall}px">{@render children()}</div>
    {#if upright}<div style:height="{covered}px"></div>{/if}
  </div>
  <div class="over" bind:clientHeight={covered} data-scrolls>
    {@render panel?.()}
  </div>
</div>

<style>
  .viewport,
  .length {
    position: relative;
    flex: 1;
  }

  .scroller {
    position: absolute;
    inset: 0;
    overflow: hidden;
    scrollbar-width: none;
  }

  .upright .scroller {
    overflow-y: auto;
    overscroll-behavior: contain;
  }

  .over {
    position: absolute;
    bottom: 0;
    width: 100%;
    max-height: 70%;
    overflow-y: auto;
  }
</style>
