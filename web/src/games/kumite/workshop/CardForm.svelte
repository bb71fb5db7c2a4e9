<script lang="ts">
  import { t } from "$src/lib/language.svelte";
  import { useEditor } from "$src/workshop/editor.svelte";
  import Abilities from "$src/workshop/fields/Abilities.svelte";
  import Grid from "$src/workshop/fields/Grid.svelte";
  import Names from "$src/workshop/fields/Names.svelte";
  import Select from "$src/workshop/fields/Select.svelte";
  import Toggles from "$src/workshop/fields/Toggles.svelte";
  import Whole from "$src/workshop/fields/Whole.svelte";
  import { label, terms } from "./vocabulary";
  import { OPPORTUNITIES, roleOf, USUAL_ZONE, type Card } from "./entries";
  import ZonePainter from "./ZonePainter.svelte";

  let { value = $bindable() }: { value: Card } = $props();
  const editor = useEditor();

  const role = $derived(roleOf(value.type));

  function retype() {
    if (role !== "attack") value.impact = 0;
    // A zone that nobody painted would keep a neutral card from being played at a distance.
    if (!value.zone || value.zone === USUAL_ZONE) value.zone = role === "neutral" ? "" : USUAL_ZONE;
    if (role === "neutral") value.opportunities = [];
    else if (!value.opportunities.length) value.opportunities = [...OPPORTUNITIES];
  }
</script>

<section class="panel stack">
  <Names bind:value={value.name} />
  <Grid narrowest={13}>
    <Select
      label={label("type")}
      options={terms("type", editor.choices("cards.*.type"))}
      bind:value={value.type}
      onchange={retype}
    />
    <Whole path="cards.*.cost" bind:value={value.cost} />
    {#if role === "attack"}<Whole path="cards.*.impact" bind:value={value.impact} />{/if}
  </Grid>
  {#if role !== "neutral"}
    <Toggles
      label={label("opportunities")}
      options={OPPORTUNITIES.map((value) => ({
        value,
        label: t("kumite-workshop-opportunity", { number: value }),
      }))}
      bind:value={value.opportunities}
    />
  {/if}
  <Toggles
    label={label("keywords")}
    options={terms("keyword", editor.choices("cards.*.keywords.0"))}
    most={editor.node("cards.*.keywords").maxItems}
    bind:value={value.keywords}
  />
</section>

<ZonePainter bind:value={value.zone} />

<Abilities section="cards" usual="succeeds" bind:value={value.abilities} />
