<script lang="ts">
  import Abilities from "$src/workshop/fields/Abilities.svelte";
  import Names from "$src/workshop/fields/Names.svelte";
  import type { Trait } from "./entries";

  let { value = $bindable() }: { value: Trait } = $props();
</script>

<section class="panel"><Names bind:value={value.name} /></section>

<Abilities section="traits" bind:value={value.abilities} />
