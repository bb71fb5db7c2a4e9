<!-- Markdown's tokens, with house rulings marked and rule ids linked. HTML is shown as text. -->
<script lang="ts">
  import type { MarkedToken, Token } from "marked";
  import { t } from "$src/lib/language.svelte";
  import { overlay } from "$src/lib/overlay.svelte";
  import { searchForm } from "./search";

  const HOUSE_MARK = /^\[(House|Casa)\]$/;
  const RULE_ID = /\b([A-Z]\d{1,2})\b/;
  const TAGS: Record<string, string> = { paragraph: "p", heading: "h4", strong: "b", em: "i" };

  let { tokens, found = [] }: { tokens: Token[]; found?: string[] } = $props();

  const isFound = (word: string) => found.some((term) => searchForm(word).includes(term));
</script>

{#snippet words(text: string)}
  {#each found.length ? text.split(/([\p{L}\d_]+)/u) : [text] as word, index (index)}
    {#if isFound(word)}<mark>{word}</mark>{:else}{word}{/if}
  {/each}
{/snippet}

{#snippet linked(text: string)}
  {#each text.split(RULE_ID) as part, index (index)}
    {#if index % 2}
      <button aria-label={t("page-rule", { rule: part })} onclick={() => (overlay.rule = part)}>
        {part}
      </button>
    {:else}
      {@render words(part)}
    {/if}
  {/each}
{/snippet}

{#snippet show(children: Token[])}
  {#each children as MarkedToken[] as token, index (index)}
    {#if token.type === "strong" && HOUSE_MARK.test(token.text)}
      <span class="house" title={t("page-house-help")}>{token.text.slice(1, -1)}</span>
    {:else if token.type === "codespan" || token.type === "code"}
      <code>{@render words(token.text)}</code>
    {:else if token.type === "list"}
      <svelte:element this={token.ordered ? "ol" : "ul"} class="list">
        {#each token.items as item, place (place)}<li>{@render show(item.tokens)}</li>{/each}
      </svelte:element>
    {:else if token.type === "table"}
      <table class="small">
        <tbody>
          {#each [token.header, ...token.rows] as cells, row (row)}
            <tr>
              {#each cells as cell, column (column)}
                <svelte:element this={row || !cell.text ? "td" : "th"} class="cell">
                  {@render show(cell.tokens)}
                </svelte:element>
              {/each}
            </tr>
          {/each}
        </tbody>
      </table>
    {:else if token.type === "br"}
      <br />
    {:else if "tokens" in token && token.tokens}
      {#if TAGS[token.type]}
        <svelte:element this={TAGS[token.type]}>{@render show(token.tokens)}</svelte:element>
      {:else}
        {@render show(token.tokens)}
      {/if}
    {:else if "text" in token}
      {@render linked(token.text)}
    {/if}
  {/each}
{/snippet}

<div class="prose stack">{@render show(tokens)}</div>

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
