<script lang="ts">
  import type { Snippet } from "svelte";
  import Button from "./Button.svelte";

  interface Props {
    accept?: string;
    onfile: (file: File) => void;
    kind?: "plain" | "primary";
    children: Snippet;
  }

  let { accept, onfile, kind, children }: Props = $props();
  let input: HTMLInputElement;

  function chosen() {
    const file = input.files?.[0];
    // So that choosing the same file again, once it is mended, is still a change.
    input.value = "";
    if (file) onfile(file);
  }
</script>

<Button {kind} icon="upload" onclick={() => input.click()}>{@render children()}</Button>
<input bind:this={input} type="file" {accept} hidden onchange={chosen} />
