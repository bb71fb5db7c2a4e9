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
  <button type="button" aria-label={t("page-rule", { rule })} onclick={open}>
    <span>{rule}</span>
  </button>
{/if}

<style>
  /* It takes a finger's room on the screen, and only its label's room in the text. */
  button {
    flex: none;
    min-width: var(--tap);
    height: var(--tap);
    margin: -10px -4px;
    padding: 0;
    border: 0;
    background: none;
    pointer-events: auto;
  }

  span {
    padding: 5px 0.5em;
    border-radius: 5px;
    background: var(--accent-soft);
    color: var(--accent);
    font: 700 0.75rem var(--font);
  }

  button:hover {
    text-decoration: underline;
  }
</style>
