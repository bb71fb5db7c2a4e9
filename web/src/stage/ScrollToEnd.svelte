<!-- A scrolling box that follows its last line, unless the reader has scrolled up. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  let { label, lines, children }: { label: string; lines: number; children: Snippet } = $props();
  let following = true;

  function follow(box: HTMLElement) {
    const toEnd = () => following && lines && box.scrollTo(0, box.scrollHeight);
    // At once, or the shift from dropping old lines would pass for the reader's own scrolling.
    toEnd();
    // And again, since a dialog has no size until it has opened.
    const frame = requestAnimationFrame(toEnd);
    return () => cancelAnimationFrame(frame);
  }

  function scrolled({ currentTarget: box }: { currentTarget: HTMLElement }) {
    following = box.scrollHeight - box.scrollTop - box.clientHeight < 40;
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
<section {@attach follow} aria-label={label} tabindex="0" data-scrolls onscroll={scrolled}>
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
