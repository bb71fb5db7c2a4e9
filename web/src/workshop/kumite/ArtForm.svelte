<script lang="ts">
  import { useBench } from "../bench.svelte";
  import Names from "../fields/Names.svelte";
  import { terms } from "../fields/options";
  import Toggles from "../fields/Toggles.svelte";
  import { label } from "../words";
  import { POOLS, type Art } from "./entries";

  let { value = $bindable() }: { value: Art } = $props();
  const bench = useBench();
  const types = bench.choices("cards.*.type");
</script>

<section class="panel stack">
  <Names bind:value={value.name} />
  {#each ["favours", "disfavours"] as const as verb (verb)}
    <Toggles
      label={label(verb)}
      options={terms("type", verb === "favours" ? [...types, ...POOLS] : types)}
      most={bench.node(`arts.*.${verb}`).maxItems}
      bind:value={value[verb]}
    />
  {/each}
</section>
