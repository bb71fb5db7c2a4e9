<!-- An entry that has a text and no card, such as a skill. -->
<script lang="ts">
  import { listedIn, type PreviewProps } from "./kinds";

  let { section, id, pack }: PreviewProps = $props();
  const entry = $derived(listedIn(pack, section, id));
</script>

<div class="panel stack">
  <h2>{entry.name}</h2>
  <p>{entry.text}</p>
</div>
