<script lang="ts">
  import type { PreviewProps } from "../kinds";
  import { catalogueOf } from "./catalogue";

  let { id, pack }: PreviewProps = $props();
  const entry = $derived(catalogueOf(pack).cards.find((each) => each.id === id));
</script>

{#if entry}
  <div class="panel stack">
    <h2>{entry.name}</h2>
    <p>{entry.text.join(" ")}</p>
  </div>
{/if}
