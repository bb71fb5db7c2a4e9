<script lang="ts">
  import { local } from "$src/lib/language.svelte";
  import { useEditor } from "$src/workshop/editor.svelte";
  import Grid from "$src/workshop/fields/Grid.svelte";
  import Names from "$src/workshop/fields/Names.svelte";
  import Select from "$src/workshop/fields/Select.svelte";
  import { filled, same } from "$src/workshop/words";
  import DeckBuilder from "./DeckBuilder.svelte";
  import type { Fighter, FurtherDeck } from "./entries";
  import { label } from "./vocabulary";

  let { value = $bindable() }: { value: FurtherDeck } = $props();
  const editor = useEditor();
  const fighter = $derived(editor.entry<Fighter>("fighters", value.fighter));

  /** A deck that is still a copy of its fighter's first becomes a copy of the new fighter's. */
  function giveTo(id = value.fighter) {
    if (same(value.cards, fighter?.deck))
      value.cards = { ...editor.entry<Fighter>("fighters", id)!.deck };
    value.fighter = id;
  }
</script>

<section class="panel stack">
  <Names bind:value={value.name} />
  <Grid>
    <Select
      label={label("fighter")}
      options={editor.options("fighters")}
      bind:value={() => value.fighter, giveTo}
    />
  </Grid>
</section>

<DeckBuilder bind:deck={value.cards} arts={fighter?.arts ?? []} name={local(filled(value.name))} />
