<script lang="ts">
  import { t } from "$src/lib/language.svelte";
  import { useBench } from "../bench.svelte";
  import Grid from "../fields/Grid.svelte";
  import Names from "../fields/Names.svelte";
  import { terms } from "../fields/options";
  import Select from "../fields/Select.svelte";
  import Toggles from "../fields/Toggles.svelte";
  import Whole from "../fields/Whole.svelte";
  import { label } from "../words";
  import type { Mat } from "./entries";

  let { value = $bindable() }: { value: Mat } = $props();
  const bench = useBench();
  const totals = Array.from({ length: 11 }, (_, at) => ({ value: at + 2, label: `${at + 2}` }));
</script>

<section class="panel stack">
  <Names bind:value={value.name} />
  <Toggles label={t("workshop-mat-rolls")} options={totals} bind:value={value.rolls} />
  <Grid>
    <Select
      label={label("edge")}
      options={terms("edge", bench.choices("mats.*.edge"))}
      bind:value={value.edge}
    />
    <Whole path="mats.*.movement" bind:value={value.movement} />
  </Grid>
  <Grid narrowest={10}>
    {#each ["sand", "exit_loses", "home_advantage"] as const as key (key)}
      <label class="check"><input type="checkbox" bind:checked={value[key]} />{label(key)}</label>
    {/each}
  </Grid>
</section>
