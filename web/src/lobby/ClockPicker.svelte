<script lang="ts">
  import { t } from "$src/lib/language.svelte";
  import { BANKS, clockHelp, clockName, CLOCKS, NO_CLOCK, type Timing } from "./clocks";

  let { value = $bindable(), online }: { value: Timing; online: boolean } = $props();

  const [live, slow] = NO_CLOCK;
  const groups = Object.entries({ "page-clock-banks": BANKS, "page-clock-each": CLOCKS });

  $effect(() => {
    if (!online && value === slow) value = live;
  });
</script>

<label class="field">
  <span>{t("page-clock")}</span>
  <select bind:value>
    <option value={live}>{t("page-clock-none")}</option>
    {#if online}<option value={slow}>{t("page-clock-none-slow")}</option>{/if}
    {#each groups as [label, choices] (label)}
      <optgroup label={t(label)}>
        {#each choices as choice (choice)}<option value={choice}>{clockName(choice)}</option>{/each}
      </optgroup>
    {/each}
  </select>
  <span class="muted small">{clockHelp(value, online)}</span>
</label>
