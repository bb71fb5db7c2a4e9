<script lang="ts">
  import { local } from "$src/lib/language.svelte";
  import DeckBuilder from "./DeckBuilder.svelte";
  import type { Fighter } from "./entries";

  let { value = $bindable() }: { value: Fighter } = $props();
</script>

<DeckBuilder bind:deck={value.deck} arts={value.arts} name={local(value.name)} />
