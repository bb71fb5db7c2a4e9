<!-- An individual card or a skill: both are made of the same effects. -->
<script lang="ts">
  import { t } from "$src/lib/language.svelte";
  import { useEditor } from "$src/workshop/editor.svelte";
  import Grid from "$src/workshop/fields/Grid.svelte";
  import Names from "$src/workshop/fields/Names.svelte";
  import Select from "$src/workshop/fields/Select.svelte";
  import Sequence from "$src/workshop/fields/Sequence.svelte";
  import Whole from "$src/workshop/fields/Whole.svelte";
  import { label, terms } from "./vocabulary";
  import type { Effect, Power } from "./entries";

  let { value = $bindable() }: { value: Power } = $props();
  const editor = useEditor();

  const ON_A_ROLL = ["bonus", "two_dice", "reroll", "hinder"];
  const UNCOUNTED = ["two_dice", "reroll", "double_defence_move"];
  const choices = (group: string, field: string) =>
    terms(group, editor.choices(`cards.*.effects.0.${field}`));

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
        none={t("takkure-workshop-basic")}
        options={editor.options("teams")}
        bind:value={value.team}
      />
      <Select
        label={label("moment")}
        options={terms("moment", editor.choices("cards.*.moment"))}
        bind:value={value.moment}
      />
    {:else}
      <Select
        label={label("kind")}
        options={terms("kind", editor.choices("skills.*.kind"))}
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
  most={editor.node("cards.*.effects").maxItems}
  blank={() => ({ effect: "bonus", on: "tackle", amount: 1, when: "always" })}
>
  {#snippet children(index)}
    {const effect = $derived(value.effects[index])}
    <Grid>
      <Select
        label={label("effect")}
        options={choices("effect", "effect")}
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
