<script lang="ts">
  import Side from "../Side.svelte";
  import type { PreviewProps } from "$src/workshop/kinds";
  import { catalogueOf } from "./catalogue";

  let { id, pack }: PreviewProps = $props();
  const catalogue = $derived(catalogueOf(pack));
  const side = $derived(catalogue.sides.find((each) => each.id === id));
</script>

{#if side}
  <div class="panel stack">
    <h2>{side.name}</h2>
    <Side {catalogue} {id} />
  </div>
{/if}
