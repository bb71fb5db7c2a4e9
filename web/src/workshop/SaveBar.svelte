<!-- Stays in view at the foot of an editor: what is wrong, if anything, and Save. -->
<script lang="ts" generics="T extends object">
  import type { Snippet } from "svelte";
  import { t } from "$src/lib/language.svelte";
  import { report } from "$src/lib/overlay.svelte";
  import { Button } from "$src/ui";
  import { useEditor } from "./editor.svelte";
  import type { Draft } from "./draft.svelte";
  import { fieldName } from "./naming";
  import Problems from "./Problems.svelte";

  interface Props {
    draft: Draft<T>;
    /** The open entry's path in the pack. */
    open?: string;
    status?: string;
    /** A field that is still empty. That is no fault until he tries to save. */
    unwritten?: string;
    /** Whether to offer "save and add another". */
    another?: boolean;
    onsave: (another: boolean) => Promise<unknown>;
    children?: Snippet;
  }

  let { draft, open, status, unwritten, another, onsave, children }: Props = $props();
  const editor = useEditor();
  let saving = $state(false);
  let tried = $state(false);
  const shown = $derived(draft.problems.filter(({ field }) => tried || field !== unwritten));

  async function save(another: boolean) {
    if (saving) return;
    saving = tried = true;
    await onsave(another).catch(report);
    saving = false;
    tried = draft.problems.length > 0;
  }
</script>

<div class="bar stack" aria-busy={draft.checking}>
  <Problems problems={shown.slice(0, 3)} naming={(field) => fieldName(editor, field, open)} />
  <div class={["row", { crowded: another }]}>
    <b class="grow small" role="status">
      {status}
      {#if draft.changed}<span class="chip">{t("workshop-unsaved")}</span>{/if}
    </b>
    {@render children?.()}
    <Button
      icon="undo"
      label={t("workshop-discard")}
      disabled={!draft.changed}
      onclick={() => draft.discard()}
    />
    {#if another}
      <Button small class="another" onclick={() => save(true)}>{t("workshop-save-another")}</Button>
    {/if}
    <Button kind="primary" icon="check" onclick={() => save(false)}>{t("workshop-save")}</Button>
  </div>
</div>

<style>
  .bar {
    --gap: 0.5rem;
    position: sticky;
    bottom: 0.5rem;
    z-index: 2;
    padding: 0.5rem 0.5rem 0.5rem 0.75rem;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--surface);
    box-shadow: var(--shadow-high);
  }

  /* A second row would take too much of a phone's screen. */
  @media (width < 30rem) {
    .crowded {
      flex-wrap: nowrap;
      gap: 0.35rem;
    }

    .crowded > b {
      display: none;
    }

    .crowded > :global(.another) {
      flex: 1;
      min-height: var(--tap);
    }
  }

  /* So that the keyboard's focus never lands behind the bar. */
  :global(html):has(.bar) {
    scroll-padding-bottom: 9rem;
  }
</style>
