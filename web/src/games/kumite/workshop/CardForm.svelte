<script lang="ts">
  import { t } from "$src/lib/language.svelte";
  import { useEditor } from "$src/workshop/editor.svelte";
  import Grid from "$src/workshop/fields/Grid.svelte";
  import Names from "$src/workshop/fields/Names.svelte";
  import Picks from "$src/workshop/fields/Picks.svelte";
  import Select from "$src/workshop/fields/Select.svelte";
  import Sequence from "$src/workshop/fields/Sequence.svelte";
  import Toggles from "$src/workshop/fields/Toggles.svelte";
  import Whole from "$src/workshop/fields/Whole.svelte";
  import { label, terms } from "./vocabulary";
  import { OPPORTUNITIES, roleOf, type Card, type Effect } from "./entries";
  import ZonePainter from "./ZonePainter.svelte";

  let { value = $bindable() }: { value: Card } = $props();
  const editor = useEditor();

  const role = $derived(roleOf(value.type));
  const kinds = editor.choices("cards.*.effects.0.effect");
  const conditions = $derived(terms("condition", editor.choices("cards.*.needs.0")));
  const most = (field: string) => editor.node(`cards.*.${field}`).maxItems;

  // The effects are listed in groups: those that alter the roll, then the others with an amount.
  const upTo = (last: string, kind: string) => kinds.indexOf(kind) <= kinds.indexOf(last);

  function retype() {
    if (role !== "attack") value.impact = 0;
    if (role === "neutral") value.opportunities = [];
    else if (!value.opportunities.length) value.opportunities = [...OPPORTUNITIES];
  }

  function rekind(effect: Effect) {
    if (upTo("absorb", effect.effect)) effect.trigger = "play";
    if (!upTo("retreat", effect.effect)) effect.amount = 1;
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
    most={most("keywords")}
    bind:value={value.keywords}
  />
  <Picks
    label={label("needs")}
    options={conditions}
    most={most("needs")}
    bind:value={value.needs}
  />
</section>

<ZonePainter bind:value={value.zone} />

<Sequence
  what="effect"
  bind:items={value.effects}
  most={most("effects")}
  blank={() => ({ trigger: "success", conditions: [], effect: "push", amount: 1 })}
>
  {#snippet children(index)}
    {const effect = $derived(value.effects[index])}
    <Grid narrowest={12}>
      <Select
        label={label("effect")}
        options={terms("effect", kinds)}
        bind:value={effect.effect}
        onchange={() => rekind(effect)}
      />
      <Select
        label={label("trigger")}
        options={terms("trigger", editor.choices("cards.*.effects.0.trigger"))}
        bind:value={effect.trigger}
      />
      {#if upTo("retreat", effect.effect)}
        <Whole path="cards.*.effects.0.amount" bind:value={effect.amount} />
      {/if}
    </Grid>
    <Picks
      label={label("conditions")}
      options={conditions}
      most={most("effects.0.conditions")}
      bind:value={effect.conditions}
    />
  {/snippet}
</Sequence>
