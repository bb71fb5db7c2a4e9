<!-- An individual card or a skill: both are made of the same effects. -->
<script lang="ts">
  import { t } from "$src/lib/language.svelte";
  import { useBench } from "../bench.svelte";
  import Grid from "../fields/Grid.svelte";
  import Names from "../fields/Names.svelte";
  import { terms } from "../fields/options";
  import Select from "../fields/Select.svelte";
  import Sequence from "../fields/Sequence.svelte";
  import Whole from "../fields/Whole.svelte";
  import { label } from "../words";
  import type { Effect, Power } from "./entries";

  let { value = $bindable() }: { value: Power } = $props();
  const bench = useBench();

  const ON_A_ROLL = ["bonus", "two_dice", "reroll", "hinder"];
  const UNCOUNTED = ["two_dice", "reroll", "double_defence_move"];
  const choices = (group: string, field: string) =>
    terms(group, bench.choices(`cards.*.effects.0.${field}`));

  function rekind(effect: Effect) {
    if (!ON_A_ROLL.includes(effect.effect)) delete effect.on;
    else effect.on ??= "tackle";
    if (UNCOUNTED.includes(effect.effect)) effect.amount = 1;
  }
</script>

<section class="panel stack">
  <Names bind:value={value.name} />
  <Grid>
    {#if value.moment}
      <Select
        label={label("team")}
        none={t("workshop-basic")}
        options={bench.options("teams")}
        bind:value={value.team}
      />
      <Select
        label={label("moment")}
        options={terms("moment", bench.choices("cards.*.moment"))}
        bind:value={value.moment}
      />
    {:else}
      <Select
        label={label("kind")}
        options={terms("kind", bench.choices("skills.*.kind"))}
        bind:value={value.kind}
      />
    {/if}
  </Grid>
  <label class="check">
    <input type="checkbox" bind:checked={value.int_test} />{label("int_test")}
  </label>
</section>

<Sequence
  what="effect"
  bind:items={value.effects}
  least={1}
  most={bench.node("cards.*.effects").maxItems}
  blank={() => ({ effect: "bonus", on: "tackle", amount: 1, when: "always" })}
>
  {#snippet children(index)}
    {const effect = $derived(value.effects[index])}
    <Grid>
      <Select
        label={label("effect")}
        options={choices("takkure-effect", "effect")}
        bind:value={effect.effect}
        onchange={() => rekind(effect)}
      />
      {#if effect.on}
        <Select label={label("on")} options={choices("test", "on")} bind:value={effect.on} />
      {/if}
      <Select label={label("when")} options={choices("when", "when")} bind:value={effect.when} />
      {#if !UNCOUNTED.includes(effect.effect)}
        <Whole path="cards.*.effects.0.amount" bind:value={effect.amount} />
      {/if}
    </Grid>
  {/snippet}
</Sequence>
