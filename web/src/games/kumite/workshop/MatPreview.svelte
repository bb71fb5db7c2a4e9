<script lang="ts">
  import MatArt from "../art/MatArt.svelte";
  import { frame } from "../grid";
  import type { PreviewProps } from "$src/workshop/kinds";
  import { catalogueOf } from "./catalogue";

  let { id, pack }: PreviewProps = $props();
  const mat = $derived(catalogueOf(pack).mats.find((each) => each.id === id));
  const size = $derived(pack.data.rules.mat_size as number);
</script>

{#if mat}
  <div class="panel stack">
    <svg viewBox={frame(size)} aria-hidden="true"><MatArt {mat} {size} /></svg>
    <p class="small">{mat.text.join(" ")}</p>
  </div>
{/if}
