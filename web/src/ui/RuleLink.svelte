<!-- A rule's id, which opens the rule over whatever is on screen. -->
<script lang="ts">
  import { t } from "$src/lib/language.svelte";
  import { overlay } from "$src/lib/overlay.svelte";

  let { rule }: { rule?: string | null } = $props();

  function open(event: Event) {
    event.stopPropagation();
    overlay.rule = rule ?? null;
  }
</script>

{#if rule}
  <button type="button" aria-label={t("page-rule", { rule })} onclick={open}>{rule}</button>
{/if}

<style>
  button {
    flex: none;
    min-width: 2.6em;
    min-height: 24px;
    padding: 0 0.45em;
    border: 0;
    border-radius: 5px;
    background: var(--accent-soft);
    color: var(--accent);
    font: 700 0.75rem var(--font);
    pointer-events: auto;
  }

  button:hover {
    text-decoration: underline;
  }
</style>
