<!-- A form's submit button, which stays in reach however long the form is. -->
<script lang="ts">
  import type { Coded } from "$src/lib/refusal";
  import { Button, Refusal } from "$src/ui";

  let { label, busy, refusal }: { label: string; busy: boolean; refusal: Coded | null } = $props();
</script>

<div class="start stack">
  <Refusal {refusal} />
  <Button type="submit" kind="primary" icon="play" disabled={busy}>{label}</Button>
</div>

<style>
  .start {
    position: sticky;
    bottom: 0;
    margin: -0.5rem -1rem;
    padding: 0.75rem 1rem;
    background: var(--bg);
  }

  /* So that the keyboard's focus never lands under the bar. */
  :global(html):has(.start) {
    scroll-padding-bottom: 6rem;
  }
</style>
