<!-- What rolling again may come to, against the rival's dice as they lie. -->
<script lang="ts">
  import { t } from "$src/lib/language.svelte";
  import type { Reroll, Test } from "../types";
  import ChanceLine from "./ChanceLine.svelte";
  import TestLine from "./TestLine.svelte";

  let { test, reroll }: { test: Test; reroll: Reroll } = $props();
  const { to_beat, wins, ties, critical, first } = $derived(reroll);
</script>

<div data-odds="reroll">
  <ChanceLine label={t("takkure-page-reroll", { to_beat })} chance={wins} />
  {#if ties.value}<ChanceLine label={t("takkure-page-reroll-ties")} chance={ties} />{/if}
  {#if critical}<ChanceLine label={t("takkure-page-reroll-critical")} chance={critical} />{/if}
  {#each first as before, index (index)}<TestLine test={before} alone />{/each}
  <TestLine {test} />
</div>
