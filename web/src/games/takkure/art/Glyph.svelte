<script lang="ts">
  import { GLYPHS } from "./glyphs";

  let { name, size = "1.25em" }: { name: string; size?: string } = $props();
</script>

{#if GLYPHS[name]}
  <svg viewBox="0 0 24 24" style:width={size} style:height={size} aria-hidden="true">
    <path d={GLYPHS[name]} />
  </svg>
{/if}

<style>
  svg {
    flex: none;
    fill: none;
    stroke: currentColor;
    stroke-width: 2.2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
