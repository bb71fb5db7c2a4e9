<script lang="ts">
  import { useEditor } from "$src/workshop/editor.svelte";
  import Names from "$src/workshop/fields/Names.svelte";
  import Toggles from "$src/workshop/fields/Toggles.svelte";
  import { label, terms } from "./vocabulary";
  import { POOLS, type Art } from "./entries";

  let { value = $bindable() }: { value: Art } = $props();
  const editor = useEditor();
  const types = editor.choices("cards.*.type");
</script>

<section class="panel stack">
  <Names bind:value={value.name} />
  {#each ["favours", "disfavours"] as const as verb (verb)}
    <Toggles
      label={label(verb)}
      options={terms("type", verb === "favours" ? [...types, ...POOLS] : types)}
      most={editor.node(`arts.*.${verb}`).maxItems}
      bind:value={value[verb]}
    />
  {/each}
</section>
