<!-- The tokens that lie beside a player. Each kind has its own sign. -->
<script lang="ts">
  import { t } from "$src/lib/language.svelte";
  import Glyph from "../art/Glyph.svelte";
  import { countersOf } from "../lookup";
  import type { Player } from "../types";

  /** `brief` is for the pitch, and `spelt` puts each in words. */
  let { player, brief, spelt }: { player: Player; brief?: boolean; spelt?: boolean } = $props();
</script>

{#each countersOf(player, brief) as { kind, glyph, count, figure } (kind)}
  {const label = $derived(t("takkure-page-counter", { kind, count }))}
  <span class="counter {kind}" role="img" aria-label={label} title={label}>
    <Glyph name={glyph} size="1.1em" />{spelt ? label : figure}
  </span>
{/each}

<style>
  .counter {
    display: inline-flex;
    gap: 1px;
    align-items: center;
    color: var(--gold);
    font-weight: 700;
    white-space: nowrap;
  }

  .activations,
  .tokens {
    color: var(--accent);
  }

  .bruises,
  .injuries {
    color: var(--bad);
  }

  .down,
  .inactive {
    color: #d9b3ff;
  }
</style>
