<script lang="ts">
  import { t } from "$src/lib/language.svelte";
  import type { OpenEvent, View } from "./event.svelte";

  let { event, view }: { event: OpenEvent; view: View } = $props();
</script>

{#if view.round > 1 && view.settings.format !== "ladder"}
  <select
    aria-label={t("event-show-round")}
    value={view.shown}
    onchange={({ currentTarget }) => event.show(+currentTarget.value)}
  >
    {#each { length: view.round }, index (index)}
      <option value={index + 1}>{t("club-round", { round: index + 1 })}</option>
    {/each}
  </select>
{/if}
