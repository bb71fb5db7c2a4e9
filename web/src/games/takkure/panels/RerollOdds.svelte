<!-- What rolling again may come to, against the rival's dice as they lie. -->
<script lang="ts">
  import { percent, t } from "$src/lib/language.svelte";
  import type { Reroll, Test } from "../types";
  import TestLine from "./TestLine.svelte";

  let { test, reroll }: { test: Test; reroll: Reroll } = $props();
  const { to_beat, wins, ties, first } = $derived(reroll);
</script>

{#snippet line(words: string, { fraction, value }: Reroll["wins"])}
  <p>
    <b class="grow">{words}</b>
    <span class="muted">{fraction}</span>
    <strong>{percent(value)}</strong>
  </p>
{/snippet}

<div data-odds="reroll">
  {@render line(t("takkure-page-reroll", { to_beat }), wins)}
  {#if ties.value}{@render line(t("takkure-page-reroll-ties"), ties)}{/if}
  {#each first as before, index (index)}<TestLine test={before} alone />{/each}
  <TestLine {test} />
</div>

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
