<!--
  The last row of every board: take back, the question, and commit. It stays for as long as the
  player is seated, so that nothing else ever comes under a finger that is aiming at it.
-->
<script lang="ts" generics="Move extends { kind: string }">
  import type { Snippet } from "svelte";
  import { t } from "$src/lib/language.svelte";
  import { Button } from "$src/ui";
  import type { Selection } from "./selection.svelte";
  import { dropStrayInput } from "./strayInput";

  interface Props {
    selection: Selection<Move>;
    /** For a board that has picked something short of an answer, or takes one back in parts. */
    onback?: (() => void) | false;
    /** The question. */
    children?: Snippet;
  }

  let { selection, onback, children }: Props = $props();

  const { answer, busy } = $derived(selection);
  const back = $derived(
    onback || (answer || selection.planned.length ? () => selection.back() : null),
  );

  $effect(() => dropStrayInput(() => selection));

  function keydown({ key, target, repeat, ctrlKey, metaKey, altKey }: KeyboardEvent) {
    if (repeat || ctrlKey || metaKey || altKey || document.querySelector("dialog[open]")) return;
    if ((target as Element).closest?.("input, textarea, select")) return;
    if (key === "Escape" && !busy) back?.();
    if (key.toLowerCase() === "c") selection.commit();
  }
</script>

<svelte:window onkeydown={keydown} />

<div class="commit-bar" aria-busy={busy}>
  <Button
    kind="quiet"
    icon={selection.planned.length ? "left" : "close"}
    label={t("page-take-back")}
    data-take-back
    disabled={!back || busy}
    onclick={back}
  />
  <div class="grow" aria-live="polite">
    {#if answer?.warning}<b class="warning">{answer.warning}</b>{:else}{@render children?.()}{/if}
  </div>
  <Button
    data-commit
    aria-keyshortcuts="C"
    aria-disabled={!answer || busy}
    onclick={() => selection.commit()}
  >
    {answer?.label ?? t("page-commit")}<kbd aria-hidden="true">C</kbd>
  </Button>
</div>

<style>
  .commit-bar {
    display: flex;
    flex: none;
    gap: 6px;
    align-items: center;
    height: var(--commit-bar);
    padding: 0 4px env(safe-area-inset-bottom) 0;
    border-top: 1px solid var(--line);
    background: var(--surface);
    color: var(--ink);
    font-size: clamp(0.75rem, 2cqw, 0.95rem);
    line-height: 1.15;
  }

  .grow {
    max-height: 100%;
    overflow-y: auto;
  }

  .warning {
    color: var(--warn);
  }

  .commit-bar > :global([data-commit]) {
    flex: none;
    width: clamp(7rem, 24cqw, 13rem);
    padding: 0 0.4em;
    font-size: max(0.875rem, 1em);
  }

  .commit-bar > :global(.button[data-commit][aria-disabled="false"]) {
    border-color: var(--gold);
    background-color: var(--gold);
    color: var(--on-gold);
  }

  kbd {
    padding: 0 0.3em;
    border: 1px solid;
    border-radius: 4px;
  }

  @media (hover: none) {
    kbd {
      display: none;
    }
  }
</style>
