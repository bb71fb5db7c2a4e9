<!-- A chance as a percentage. The inspector shows its fraction on request. -->
<script lang="ts">
  import type { Chance } from "$src/games/contract";
  import { percent } from "$src/lib/language.svelte";

  let { chance }: { chance: Chance } = $props();
</script>

<b>{percent(chance.value)}</b>
<span class="exact muted">{chance.fraction}</span>

<style>
  b {
    color: var(--accent);
    font-size: var(--figure, 1em);
    line-height: 1;
    white-space: nowrap;
  }

  span {
    font-size: 0.75rem;
    overflow-wrap: anywhere;
  }
</style>
