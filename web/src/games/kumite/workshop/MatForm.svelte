<script lang="ts">
  import { t } from "$src/lib/language.svelte";
  import { useEditor } from "$src/workshop/editor.svelte";
  import Grid from "$src/workshop/fields/Grid.svelte";
  import Names from "$src/workshop/fields/Names.svelte";
  import Select from "$src/workshop/fields/Select.svelte";
  import Toggles from "$src/workshop/fields/Toggles.svelte";
  import Whole from "$src/workshop/fields/Whole.svelte";
  import { label, terms } from "./vocabulary";
  import type { Mat } from "./entries";

  let { value = $bindable() }: { value: Mat } = $props();
  const editor = useEditor();
  const totals = Array.from({ length: 11 }, (_, at) => ({ value: at + 2, label: `${at + 2}` }));
</script>

<section class="panel stack">
  <Names bind:value={value.name} />
  <Toggles label={t("kumite-workshop-mat-rolls")} options={totals} bind:value={value.rolls} />
  <Grid>
    <Select
      label={label("edge")}
      options={terms("edge", editor.choices("mats.*.edge"))}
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
