<!-- Prose from the server, with house rulings marked and rule ids linked. -->
<script lang="ts">
  import { t } from "$src/lib/language.svelte";
  import { overlay } from "$src/lib/overlay.svelte";
  import { HOUSE_MARK, plainText, type Part } from "./rulebooks";
  import { searchForm } from "./search";

  const RULE_ID = /\b([A-Z]\d{1,2})\b/;
  const CLASSES: Record<string, string> = {
    ul: "list",
    ol: "list",
    table: "small",
    th: "cell",
    td: "cell",
  };

  let { parts, found = [] }: { parts: Part[]; found?: string[] } = $props();

  const isFound = (word: string) => found.some((term) => searchForm(word).includes(term));
</script>

{#snippet words(text: string)}
  {#each found.length ? text.split(/([\p{L}\d]+(?:[.-]\p{L}+)*)/u) : [text] as word, index (index)}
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

{#snippet show(children: Part[])}
  {#each children as part, index (index)}
    {#if typeof part === "string"}
      {@render linked(part)}
    {:else if part.tag === "strong" && HOUSE_MARK.test(plainText(part.children))}
      <span class="house" title={t("page-house-help")}>
        {plainText(part.children).slice(1, -1)}
      </span>
    {:else if part.tag === "code"}
      <code>{@render words(plainText(part.children))}</code>
    {:else if part.tag === "br"}
      <br />
    {:else}
      <!-- A heading with no words would tell a screen reader nothing. -->
      {const tag = $derived(part.tag === "th" && !plainText(part.children) ? "td" : part.tag)}
      <svelte:element this={tag} class={CLASSES[tag]}>{@render show(part.children)}</svelte:element>
    {/if}
  {/each}
{/snippet}

<div class="prose stack">{@render show(parts)}</div>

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
