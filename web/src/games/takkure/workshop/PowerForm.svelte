<!-- An individual card, a collective play or a skill: a few fields, and its abilities. -->
<script lang="ts">
  import type { Ability } from "$src/abilities/words";
  import { t } from "$src/lib/language.svelte";
  import { useEditor } from "$src/workshop/editor.svelte";
  import Abilities from "$src/workshop/fields/Abilities.svelte";
  import Grid from "$src/workshop/fields/Grid.svelte";
  import Names from "$src/workshop/fields/Names.svelte";
  import Select from "$src/workshop/fields/Select.svelte";
  import Whole from "$src/workshop/fields/Whole.svelte";
  import { label, terms } from "./vocabulary";
  import type { Power } from "./entries";

  let { value = $bindable() }: { value: Power } = $props();
  const editor = useEditor();
  const section = $derived(value.kind ? "skills" : value.moment ? "cards" : "plays");

  const answers = (abilities: Ability[]) => abilities.some(({ when }) => when?.on);

  /** A card is a response if it names what it answers, so either choice makes the other. */
  function setAbilities(abilities: Ability[]) {
    if (value.moment && answers(abilities) !== answers(value.abilities)) {
      value.moment = answers(abilities) ? "response" : "activation";
    }
    value.abilities = abilities;
  }

  function setMoment(moment: string) {
    if (moment === "response" && !value.abilities.some(({ when }) => when?.word === "to_play")) {
      value.abilities = [{ when: { word: "to_play" } }, ...value.abilities];
    }
  }
</script>

<section class="panel stack">
  <Names bind:value={value.name} />
  <Grid narrowest={13}>
    {#if value.kind}
      <Select
        label={label("kind")}
        options={terms("kind", editor.choices("skills.*.kind"))}
        bind:value={value.kind}
      />
    {:else}
      <Select
        label={label("team")}
        none={t("takkure-workshop-basic")}
        options={editor.options("teams")}
        bind:value={value.team}
      />
    {/if}
    {#if value.moment}
      <Select
        label={label("moment")}
        options={terms("moment", editor.choices("cards.*.moment"))}
        bind:value={value.moment}
        onchange={setMoment}
      />
      <Whole path="cards.*.copies" bind:value={value.copies!} />
    {:else if !value.kind}
      <Whole path="plays.*.partners" bind:value={value.partners!} />
    {/if}
  </Grid>
</section>

<Abilities
  {section}
  usual={value.kind ? undefined : "play"}
  bind:value={() => value.abilities, setAbilities}
/>
