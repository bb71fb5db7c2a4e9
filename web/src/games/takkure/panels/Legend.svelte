<!-- What the abbreviations on a profile stand for. -->
<script lang="ts">
  import { t } from "$src/lib/language.svelte";
  import { STATS } from "../types";
</script>

<p class="muted">
  {#each STATS as [stat] (stat)}
    <span><b>{t("takkure-page-stat", { stat })}</b> {t("takkure-page-stat-name", { stat })}</span>
  {/each}
</p>

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1em;
    font-size: 0.78rem;
  }

  b {
    color: var(--ink);
  }
</style>
