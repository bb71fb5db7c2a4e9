<!-- A choice that needs more room than the desk has. It covers all but the commit bar. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "$src/lib/language.svelte";
  import { Button } from "$src/ui";
  import { same, type Decision } from "../decisions/decision.svelte";
  import type { Action } from "../types";

  interface Props {
    decision: Decision;
    note?: string;
    /** What is ticked, if it is a whole answer. Each change selects it. */
    action: Action | null;
    children: Snippet;
  }

  let { decision, note, action, children }: Props = $props();
  const title = $derived(t(`takkure-prompt-${decision.table.prompt.kind}`));
  const select = () => decision.arm(action);

  // A hint changes the ticks too, and what is selected must be what is ticked.
  $effect(() => {
    if (decision.armed && !same(decision.armed, action)) select();
  });
</script>

<section aria-label={title}>
  <header>
    <div class="grow">
      <h2>{title}</h2>
      <p class="small" aria-live="polite">{note}</p>
    </div>
    <Button
      kind={decision.armed ? "quiet" : "primary"}
      data-offer="ticked"
      aria-pressed={!!decision.armed}
      disabled={!action}
      onclick={select}
    >
      {t("takkure-page-ticked")}
    </Button>
  </header>
  <div class="stack" data-scrolls onchange={select}>{@render children()}</div>
</section>

<style>
  section {
    position: absolute;
    inset: 0 0 var(--commit-bar);
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    background: radial-gradient(at top, #1b1747, var(--bg) 75%);
  }

  section > * {
    padding: 10px max(12px, 50cqw - 400px);
  }

  header {
    display: flex;
    gap: 10px;
    align-items: center;
  }

  h2 {
    font-size: 1rem;
  }

  .stack {
    align-content: safe center;
    overflow-y: auto;
  }
</style>
