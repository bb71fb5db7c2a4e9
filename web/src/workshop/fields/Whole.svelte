<!-- A whole number, labelled and bounded by its place in the schema. -->
<script lang="ts">
  import { Stepper } from "$src/ui";
  import { useBench } from "../bench.svelte";
  import { label } from "../words";

  let { path, value = $bindable() }: { path: string; value: number } = $props();
  const bench = useBench();
  const node = $derived(bench.node(path));
</script>

<Stepper label={label(path.split(".").pop()!)} min={node.minimum!} max={node.maximum!} bind:value />
