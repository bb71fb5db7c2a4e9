<script lang="ts">
  import { t } from "$src/lib/language.svelte";
  import { useBench } from "../bench.svelte";
  import Grid from "../fields/Grid.svelte";
  import Names from "../fields/Names.svelte";
  import { terms } from "../fields/options";
  import Picks from "../fields/Picks.svelte";
  import Select from "../fields/Select.svelte";
  import Sequence from "../fields/Sequence.svelte";
  import Toggles from "../fields/Toggles.svelte";
  import Whole from "../fields/Whole.svelte";
  import { label } from "../words";
  import { OPPORTUNITIES, roleOf, type Card, type Effect } from "./entries";
  import ZonePainter from "./ZonePainter.svelte";

  let { value = $bindable() }: { value: Card } = $props();
  const bench = useBench();

  const role = $derived(roleOf(value.type));
  const kinds = bench.choices("cards.*.effects.0.effect");
  const conditions = $derived(terms("condition", bench.choices("cards.*.needs.0")));
  const most = (field: string) => bench.node(`cards.*.${field}`).maxItems;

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
      options={terms("type", bench.choices("cards.*.type"))}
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
        label: t("workshop-opportunity", { number: value }),
      }))}
      bind:value={value.opportunities}
    />
  {/if}
  <Toggles
    label={label("keywords")}
    options={terms("keyword", bench.choices("cards.*.keywords.0"))}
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
        options={terms("kumite-effect", kinds)}
        bind:value={effect.effect}
        onchange={() => rekind(effect)}
      />
      <Select
        label={label("trigger")}
        options={terms("trigger", bench.choices("cards.*.effects.0.trigger"))}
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
