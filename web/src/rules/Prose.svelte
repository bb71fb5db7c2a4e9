<!-- Paragraphs, lists and tables, with house rulings marked and rule ids linked. -->
<script lang="ts">
  import { t } from "$src/lib/language.svelte";
  import { overlay } from "$src/lib/overlay.svelte";
  import { folded, spans, type Block } from "./markup";

  let { blocks, found = [] }: { blocks: Block[]; found?: string[] } = $props();

  const isFound = (word: string) => found.some((term) => folded(word).includes(term));
</script>

{#snippet words(text: string)}
  {#each found.length ? text.split(/([\p{L}\d_]+)/u) : [text] as word, index (index)}
    {#if isFound(word)}<mark>{word}</mark>{:else}{word}{/if}
  {/each}
{/snippet}

{#snippet inline(source: string)}
  {#each spans(source) as { kind, text }, index (index)}
    {#if kind === "house"}
      <span class="house" title={t("page-house-help")}>{text}</span>
    {:else if kind === "bold"}
      <b>{@render words(text)}</b>
    {:else if kind === "italic"}
      <i>{@render words(text)}</i>
    {:else if kind === "code"}
      <code>{@render words(text)}</code>
    {:else if kind === "rule"}
      <button aria-label={t("page-rule", { rule: text })} onclick={() => (overlay.rule = text)}>
        {text}
      </button>
    {:else}
      {@render words(text)}
    {/if}
  {/each}
{/snippet}

<div class="prose stack">
  {#each blocks as block, index (index)}
    {#if block.kind === "paragraph"}
      <p>{@render inline(block.text)}</p>
    {:else if block.kind === "list"}
      <svelte:element this={block.ordered ? "ol" : "ul"} class="list">
        {#each block.items as item, place (place)}<li>{@render inline(item)}</li>{/each}
      </svelte:element>
    {:else}
      <table class="small">
        <tbody>
          {#each block.rows as cells, row (row)}
            <tr>
              {#each cells as cell, column (column)}
                <svelte:element this={row || !cell ? "td" : "th"} class="cell">
                  {@render inline(cell)}
                </svelte:element>
              {/each}
            </tr>
          {/each}
        </tbody>
      </table>
    {/if}
  {/each}
</div>

<style>
  .prose {
    --gap: 0.55rem;
  }

  .list {
    display: grid;
    gap: 0.25rem;
    padding-left: 1.25rem;
  }

  .cell {
    padding-inline: 0 0.6rem;
    vertical-align: top;
    hyphens: auto;
  }

  .house {
    padding: 0.05em 0.45em;
    border: 1px solid var(--warn);
    border-radius: 1em;
    background: var(--gold-soft);
    color: var(--warn);
    font-size: 0.75em;
    font-weight: 700;
  }

  code {
    color: var(--muted);
    overflow-wrap: anywhere;
  }

  mark {
    border-radius: 3px;
    background: var(--gold);
    color: var(--on-gold);
  }

  button {
    padding: 0;
    border: 0;
    background: none;
    color: var(--accent);
    text-decoration: underline;
    text-underline-offset: 0.18em;
  }
</style>
