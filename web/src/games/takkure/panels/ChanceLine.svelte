<!-- A chance, and what it is the chance of. -->
<script lang="ts">
  import type { Chance } from "$src/games/contract";
  import { percent } from "$src/lib/language.svelte";

  let { label, chance }: { label: string; chance: Chance } = $props();
</script>

<p data-chance>
  <b class="grow">{label}</b>
  <span class="muted">{chance.fraction}</span>
  <strong>{percent(chance.value)}</strong>
</p>

<style>
  p {
    display: flex;
    gap: 6px;
    align-items: baseline;
    margin-bottom: 3px;
  }

  strong {
    color: var(--accent);
    font-size: 1rem;
  }
</style>
