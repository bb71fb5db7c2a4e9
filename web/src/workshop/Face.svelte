<!-- A card at a size that can be read. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  let { children }: { children: Snippet } = $props();
</script>

<div>{@render children()}</div>

<style>
  div {
    width: min(100%, 17rem);
    margin-inline: auto;
    filter: drop-shadow(0 4px 10px #0003);
  }
</style>
