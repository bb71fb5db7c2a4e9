<script lang="ts">
  import type { PreviewProps } from "../kinds";
  import { catalogueOf } from "./catalogue";

  let { id, pack }: PreviewProps = $props();
  const entry = $derived(catalogueOf(pack).sides.find((each) => each.id === id));
</script>

{#if entry}
  <div class="panel stack">
    <h2>{entry.name}</h2>
    <p>{entry.blurb}</p>
  </div>
{/if}
