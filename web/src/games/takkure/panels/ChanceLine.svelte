<!-- A chance, and what it is the chance of. -->
<script lang="ts">
  import type { Chance } from "$src/games/contract";
  import Percent from "./Percent.svelte";

  let { label, chance }: { label: string; chance: Chance } = $props();
</script>

<p data-chance>
  <b class="grow">{label}</b>
  <Percent {chance} />
</p>

<style>
  p {
    display: flex;
    gap: 6px;
    align-items: baseline;
    margin-bottom: 3px;
    --figure: 1rem;
  }
</style>
