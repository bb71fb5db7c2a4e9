<!-- Fields side by side, as many as fit. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  let { narrowest = 15, children }: { narrowest?: number; children: Snippet } = $props();
</script>

<div style:--narrowest="{narrowest}rem">{@render children()}</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, var(--narrowest)), 1fr));
    gap: 0.6rem 1.25rem;
    align-items: end;
  }
</style>
