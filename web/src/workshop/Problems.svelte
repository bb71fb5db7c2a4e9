<!-- Problems or notes, each with its place. -->
<script lang="ts">
  import { labels } from "$src/abilities/words";
  import { t } from "$src/lib/language.svelte";
  import { RuleLink } from "$src/ui";
  import type { Problem } from "./api";

  interface Props {
    problems: Problem[];
    notes?: boolean;
    /** Words a pack's dotted path for someone who never sees the TOML. */
    naming?: (field: string) => string;
  }

  let { problems, notes, naming }: Props = $props();

  function place({ file, line, field }: Problem): string {
    const at = line && t("workshop-at-line", { line: String(line) });
    return [file, at, naming?.(field) ?? field].filter(Boolean).join(", ");
  }

  /** A game's own messages begin with their field, which is blank here. */
  function sentence({ code, params }: Problem): string {
    const word = (naming && labels[`${params.word}`]) || params.word;
    const text = t(code, { ...params, word }).replace(/^: /, "");
    return text.charAt(0).toUpperCase() + text.slice(1);
  }
</script>

{#if problems.length}
  <div class={["small", notes ? "notes" : "problems"]} role={notes ? "status" : "alert"}>
    <ul class="plain stack">
      {#each problems as problem, index (index)}
        <li>
          {#if place(problem)}<b>{place(problem)}:</b>{/if}
          {sentence(problem)}
          {#if problem.suggestion}
            <b>{t("workshop-did-you-mean", { suggestion: problem.suggestion })}</b>
          {/if}
          <RuleLink rule={problem.rule} />
        </li>
      {/each}
    </ul>
  </div>
{/if}

<style>
  div {
    --gap: 0.4rem;
    padding: 0.6rem 0.8rem;
    border-left: 4px solid var(--bad);
    border-radius: var(--radius);
    background: var(--bad-soft);
    overflow-wrap: anywhere;
  }

  .notes {
    border-color: var(--gold);
    background: var(--gold-soft);
  }
</style>
