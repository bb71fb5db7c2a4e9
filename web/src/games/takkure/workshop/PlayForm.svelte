<script lang="ts">
  import { t } from "$src/lib/language.svelte";
  import { useEditor } from "$src/workshop/editor.svelte";
  import Grid from "$src/workshop/fields/Grid.svelte";
  import Names from "$src/workshop/fields/Names.svelte";
  import Select from "$src/workshop/fields/Select.svelte";
  import Sequence from "$src/workshop/fields/Sequence.svelte";
  import Whole from "$src/workshop/fields/Whole.svelte";
  import { label, terms } from "./vocabulary";
  import type { Play, Step } from "./entries";

  let { value = $bindable() }: { value: Play } = $props();
  const editor = useEditor();

  const roles = $derived(terms("role", editor.choices("plays.*.steps.0.who")));
  const inches = Array.from(
    { length: editor.node("plays.*.steps.0.distance").maximum! },
    (_, at) => ({
      value: `${at + 1}`,
      label: `${at + 1}″`,
    }),
  );

  /** Only a pass has a receiver, only a move a distance, and only a roll a modifier. */
  function redo(step: Step) {
    if (step.do !== "pass") delete step.to;
    else step.to ??= step.who === "first" ? "second" : "first";
    if (step.do === "move") step.bonus = 0;
    else delete step.distance;
  }

  function nextStep(): Step {
    const last = value.steps.at(-1)!;
    return { who: last.to ?? last.who, do: "move", distance: 3, bonus: 0 };
  }
</script>

<section class="panel stack">
  <Names bind:value={value.name} />
  <Select
    label={label("team")}
    none={t("takkure-workshop-basic")}
    options={editor.options("teams")}
    bind:value={value.team}
  />
</section>

<Sequence
  what="step"
  bind:items={value.steps}
  least={1}
  most={editor.node("plays.*.steps").maxItems}
  blank={nextStep}
>
  {#snippet children(index)}
    {const step = $derived(value.steps[index])}
    <Grid narrowest={11.5}>
      <Select label={label("who")} options={roles} bind:value={step.who} />
      <Select
        label={label("do")}
        options={terms("do", editor.choices("plays.*.steps.0.do"))}
        bind:value={step.do}
        onchange={() => redo(step)}
      />
      {#if step.do === "pass"}
        <Select label={label("to")} options={roles} bind:value={step.to} />
      {:else if step.do === "move"}
        <Select
          label={label("distance")}
          none={t("takkure-workshop-full-move")}
          options={inches}
          bind:value={
            () => step.distance?.toString(),
            (chosen) => (step.distance = chosen ? +chosen : undefined)
          }
        />
      {/if}
    </Grid>
    {#if step.do !== "move"}<Whole path="plays.*.steps.0.bonus" bind:value={step.bonus} />{/if}
  {/snippet}
</Sequence>
