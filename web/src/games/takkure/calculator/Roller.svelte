<!-- One player's dice in the calculator. -->
<script lang="ts">
  import { t } from "$src/lib/language.svelte";
  import { Segmented, Stepper } from "$src/ui";
  import { REROLLS, type Roller } from "./question";

  let { roller = $bindable(), number }: { roller: Roller; number: number } = $props();
</script>

<fieldset class="stack">
  <legend>{t("takkure-page-roller", { number })}</legend>
  <Stepper label={t("takkure-page-target")} bind:value={roller.target} min={-10} max={30} />
  <Stepper label={t("takkure-page-dice")} bind:value={roller.dice} min={1} max={3} />
  <Segmented
    label={t("takkure-page-rerolls")}
    options={REROLLS.map((value) => ({ value, label: t("takkure-page-rerolls-when", { value }) }))}
    bind:value={roller.rerolls}
  />
  {#if roller.rerolls === "tested"}
    <Stepper label={t("takkure-page-int-target")} bind:value={roller.wits} min={1} max={11} />
  {/if}
</fieldset>

<style>
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0.5rem 0 0;
    border: 0;
    border-top: 1px solid var(--line);
  }

  legend {
    padding: 0 0.5rem 0 0;
    font-weight: 700;
  }
</style>
