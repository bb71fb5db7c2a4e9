<!-- A question over the foot of the board, which stays in sight, as do the bar and the log. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  let { title, children }: { title: string; children: Snippet } = $props();
  const id = $props.id();

  const focus = (sheet: HTMLElement) =>
    sheet.querySelector<HTMLElement>("[data-first]")?.focus({ preventScroll: true });
</script>

<section class="sheet stack" aria-labelledby={id} {@attach focus}>
  <h2 {id}>{title}</h2>
  {@render children()}
</section>

<style>
  .sheet {
    position: absolute;
    inset: auto 0 0;
    width: min(100%, 30rem);
    max-height: 100%;
    margin-inline: auto;
    /* Its last row lies where the board's bar does, and not over the cards. */
    padding: 1.1rem 1rem calc(4px + env(safe-area-inset-bottom));
    overflow-y: auto;
    border: 1px solid var(--line);
    border-bottom: 0;
    border-radius: var(--radius-large) var(--radius-large) 0 0;
    background: var(--surface);
    box-shadow: var(--shadow-high);
  }
</style>
