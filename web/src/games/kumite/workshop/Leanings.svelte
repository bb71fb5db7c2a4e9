<!-- What some martial arts favour and disfavour between them. -->
<script lang="ts">
  import { useEditor } from "$src/workshop/editor.svelte";
  import { label, term } from "./vocabulary";
  import { leanings } from "./budget";

  let { arts }: { arts: string[] } = $props();
  const editor = useEditor();
</script>

{#each Object.entries(leanings(arts, editor.pack.data.arts)) as [verb, names] (verb)}
  {#if names.length}
    <p class="small">
      <b>{verb === "favours" ? "▲" : "▼"} {label(verb)}:</b>
      {names.map((name) => term("type", name)).join(", ")}
    </p>
  {/if}
{/each}
