<script lang="ts">
  import type { PreviewProps } from "$src/workshop/kinds";
  import { catalogueOf } from "./catalogue";

  let { id, pack }: PreviewProps = $props();
  const entry = $derived(catalogueOf(pack).skills.find((each) => each.id === id));
</script>

{#if entry}
  <div class="panel stack">
    <h2>{entry.name}</h2>
    <p>{entry.text}</p>
  </div>
{/if}
