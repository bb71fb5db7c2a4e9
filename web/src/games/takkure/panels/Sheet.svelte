<!-- A choice that needs more room than the desk has. It covers the pitch, and leaves the shell free. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "$src/lib/language.svelte";
  import { Button } from "$src/ui";

  interface Props {
    title: string;
    note?: string;
    ready?: boolean;
    onconfirm: () => void;
    children: Snippet;
  }

  let { title, note, ready = true, onconfirm, children }: Props = $props();
</script>

<section aria-label={title}>
  <h2>{title}</h2>
  <div class="stack">{@render children()}</div>
  <footer>
    <p class="grow small" aria-live="polite">{note}</p>
    <Button kind="primary" icon="check" class="confirm" disabled={!ready} onclick={onconfirm}>
      {t("takkure-page-confirm")}
    </Button>
  </footer>
</section>

<style>
  section {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    background: radial-gradient(at top, #1b1747, var(--bg) 75%);
  }

  section > * {
    padding: 10px max(12px, 50cqw - 400px);
  }

  h2 {
    font-size: 1.1rem;
  }

  div {
    align-content: safe center;
    overflow-y: auto;
  }

  footer {
    --accent: var(--gold);
    display: flex;
    gap: 10px;
    align-items: center;
    border-top: 1px solid var(--line);
    background: var(--surface);
  }
</style>
