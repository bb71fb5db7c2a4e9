<!-- A game's whole rules, with a search box. -->
<script lang="ts">
  import { t } from "$src/lib/language.svelte";
  import { Button, Loading } from "$src/ui";
  import { HOUSE_MARK, plainText, rulebookOf, type Chapter, type Rule } from "./rulebooks";
  import Prose from "./Prose.svelte";
  import { searchForm } from "./search";

  let { game, query = "" }: { game: string; query?: string } = $props();
  let houseOnly = $state(false);

  const id = $props.id();
  const terms = $derived(searchForm(query).split(/\s+/).filter(Boolean));
  const searching = $derived(terms.length > 0 || houseOnly);

  function fits(rule: Rule): boolean {
    const text = plainText([rule.id, rule.title, ...rule.body]);
    if ((searching && !rule.id) || (houseOnly && !HOUSE_MARK.test(text))) return false;
    // "K2" asks for that rule, not for K20 to K29.
    if (/^[a-z]\d+$/.test(terms.join(" "))) return searchForm(rule.id) === terms[0];
    return terms.every((term) => searchForm(text).includes(term));
  }

  const matching = (book: Chapter[]) =>
    book
      .map(({ title, rules }) => ({ title, rules: rules.filter(fits) }))
      .filter(({ rules }) => rules.length);
</script>

<div class="stack">
  <div class="row" role="search">
    <input
      type="search"
      bind:value={query}
      aria-label={t("page-rules-search")}
      placeholder={t("page-rules-search")}
    />
    <label class="check small">
      <input type="checkbox" bind:checked={houseOnly} />{t("page-rules-house-only")}
    </label>
  </div>
  <Loading from={() => rulebookOf(game)}>
    {#snippet children(book)}
      {const shown = $derived(matching(book))}
      <p class={["muted small", { "sr-only": !searching }]} role="status">
        {t("page-rules-found", { count: shown.flatMap((c) => c.rules).filter((r) => r.id).length })}
      </p>
      {#if !book.length}<p>{t("page-rules-none")}</p>{/if}
      {#if !searching}
        <nav class="row" aria-label={t("page-rules-chapters")}>
          {#each shown as { title }, index (title)}
            {#if title}
              <Button small onclick={() => document.getElementById(`${id}-${index}`)?.focus()}>
                {title}
              </Button>
            {/if}
          {/each}
        </nav>
      {/if}
      {#each shown as chapter, index (chapter.title)}
        <section class="stack">
          {#if chapter.title}
            <h2
              id="{id}-{index}"
              tabindex="-1"
              onfocus={({ currentTarget }) => currentTarget.scrollIntoView()}
            >
              {chapter.title}
            </h2>
          {/if}
          {#each chapter.rules as rule (rule)}
            <article>
              {#if rule.title}
                <h3>
                  {#if rule.id}<span class="chip">{rule.id}</span>{/if}
                  {rule.title}
                </h3>
              {/if}
              <Prose parts={rule.body} found={terms} />
            </article>
          {/each}
        </section>
      {/each}
    {/snippet}
  </Loading>
</div>

<style>
  [type="search"] {
    flex: 1 1 16rem;
  }

  section {
    --gap: 1.1rem;
    margin-top: 0.75rem;
  }

  h2 {
    padding: 0.5rem 0 0.4rem;
    border-bottom: 2px solid var(--ink);
  }

  h3 {
    margin-bottom: 0.35rem;
  }

  .chip {
    margin-right: 0.2rem;
    border-radius: 5px;
    background: var(--accent-soft);
    color: var(--accent);
  }
</style>
