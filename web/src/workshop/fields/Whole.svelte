<!-- A whole number, labelled and bounded by its place in the schema. -->
<script lang="ts">
  import { Stepper } from "$src/ui";
  import { useEditor } from "../editor.svelte";

  let { path, value = $bindable() }: { path: string; value: number } = $props();
  const editor = useEditor();
  const node = $derived(editor.node(path));
</script>

<Stepper
  label={editor.words.label(path.split(".").pop()!)}
  min={node.minimum!}
  max={node.maximum!}
  bind:value
/>
