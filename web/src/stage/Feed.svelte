<!-- A scrolling box that follows its last line, unless the reader has scrolled up. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  let { label, lines, children }: { label: string; lines: number; children: Snippet } = $props();
  let following = true;

  function follow(box: HTMLElement) {
    // A frame later, since a dialog has no size until it has opened.
    const frame = lines && requestAnimationFrame(() => following && box.scrollTo(0, 1e9));
    return () => cancelAnimationFrame(frame);
  }

  function scrolled({ currentTarget: box }: { currentTarget: HTMLElement }) {
    const fromEnd = box.scrollHeight - box.scrollTop - box.clientHeight;
    if (fromEnd < 40) following = true;
    else if (box.scrollTop < top) following = false;
    top = box.scrollTop;
  }

  let top = 0;
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
<section {@attach follow} aria-label={label} tabindex="0" onscroll={scrolled}>
  {@render children()}
</section>

<style>
  section {
    position: relative;
    flex: 1;
    min-height: 0;
    overflow-y: auto;
    overscroll-behavior: contain;
    outline-offset: -3px;
    scrollbar-width: thin;
  }
</style>
