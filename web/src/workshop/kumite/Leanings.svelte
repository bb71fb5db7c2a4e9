<!-- What some martial arts favour and disfavour between them. -->
<script lang="ts">
  import { useBench } from "../bench.svelte";
  import { label, term } from "../words";
  import { leanings } from "./budget";

  let { arts }: { arts: string[] } = $props();
  const bench = useBench();
</script>

{#each Object.entries(leanings(arts, bench.pack.data.arts)) as [verb, names] (verb)}
  {#if names.length}
    <p class="small">
      <b>{verb === "favours" ? "▲" : "▼"} {label(verb)}:</b>
      {names.map((name) => term("type", name)).join(", ")}
    </p>
  {/if}
{/each}
