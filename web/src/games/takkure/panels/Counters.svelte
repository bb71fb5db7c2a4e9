<!-- The tokens that lie beside a player. Each kind has its own sign. -->
<script lang="ts">
  import { t } from "$src/lib/language.svelte";
  import Glyph from "../art/Glyph.svelte";
  import type { Player } from "../types";

  /** `brief` is for the pitch, and `spelt` puts each in words. */
  let { player, brief, spelt }: { player: Player; brief?: boolean; spelt?: boolean } = $props();

  const counters = $derived(
    [
      { kind: "activations", glyph: "confirm", count: player.activations },
      { kind: "down", glyph: "down", count: player.down },
      { kind: "bruises", glyph: "bruise", count: player.bruises },
      { kind: "fatigue", glyph: "fatigue", count: player.fatigue },
      { kind: "inactive", glyph: "rest", count: player.inactive_fatigue },
      { kind: "tokens", glyph: "token", count: player.tokens },
      { kind: "injuries", glyph: "injury", count: player.injuries.length },
    ].filter(({ kind, count }) => count && !(brief && ["tokens", "injuries"].includes(kind))),
  );
</script>

{#each counters as { kind, glyph, count } (kind)}
  {const label = $derived(t("takkure-page-counter", { kind, count }))}
  <span class="counter {kind}" role="img" aria-label={label} title={label}>
    <Glyph name={glyph} size="1.1em" />{spelt ? label : brief && count === 1 ? "" : count}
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
