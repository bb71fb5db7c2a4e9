<!-- One ability, clause by clause. -->
<script lang="ts">
  import { t } from "$src/lib/language.svelte";
  import Parameter from "./Parameter.svelte";
  import { printedText, scopeOf, withValue } from "./words";
  import type { Ability, Param, Phrase, Scope, Value } from "./words";

  interface Props {
    ability: Ability;
    scope: Scope;
    /** The trigger that its card is played in answer to. */
    window?: Phrase;
    set: (ability: Ability) => void;
  }

  let { ability, scope, window, set }: Props = $props();
  const inner = $derived(scopeOf(scope, ability, window));
  const printed = $derived(printedText(ability));

  /** The clauses that it can have, in rows. */
  function rowsOf({ when, limit, cost, may }: Ability): string[][] {
    const limits = limit ? ["limit", "per"] : ["limit"];
    if (!when) return [["when"], ["if"], ["do"]];
    if (when.word === "to_play") return [["when"], ["if"], ["cost"], limits];
    const choice = cost ? ["repeat"] : may ? ["may", "repeat"] : ["may"];
    return [["when"], ["if"], ["cost"], ["do"], limits, choice];
  }

  function change(param: Param, value: Value) {
    const next = withValue(ability, param, value);
    const kept = rowsOf(next).flat();
    // Clauses that a new trigger or a cost has made meaningless would be errors nobody could see.
    const isKept = ([clause]: [string, Value]) => kept.includes(clause);
    set(Object.fromEntries(Object.entries(next).filter(isKept)));
  }

  const rows = $derived.by(() => {
    const all = rowsOf(ability);
    const shown = all.flat();
    const others = Object.keys(ability).filter((clause) => !shown.includes(clause));
    const isPlain = printed !== undefined && Object.keys(ability).length === 2;
    if (isPlain && ability.when?.word === "play") return [["when"]];
    return [...all, ...others.map((clause) => [clause])].filter(
      ([clause]) => printed === undefined || clause !== "do",
    );
  });
  const label = (clause: string) => t("ability-page-clause", { clause });
</script>

{#if printed !== undefined}
  <textarea
    rows="3"
    maxlength="600"
    aria-label={t("ability-page-printed")}
    placeholder={t("ability-page-printed")}
    bind:value={() => printed, (text) => set({ ...ability, do: [{ word: "settled", text }] })}
  ></textarea>
  <p class="muted small">{t("ability-page-printed-help")}</p>
{/if}
{#each rows as clauses (clauses[0])}
  <div class={["clause", clauses[0]]}>
    {#each clauses as clause (clause)}
      {const param = $derived(scope.table.ability.find(({ name }) => name === clause)!)}
      {#if clause !== "may"}<b class="small" aria-hidden="true">{label(clause)}</b>{/if}
      <div class="values">
        <Parameter
          {param}
          value={ability[clause]}
          scope={clause === "when" ? scope : inner}
          label={label(clause)}
          empty={{
            when: t("ability-page-always", { card: scope.facts.includes("card") }),
            may: label("may"),
          }[clause]}
          set={(value) => change(param, value)}
        />
      </div>
    {/each}
  </div>
{/each}

<style>
  .clause,
  .values {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem 0.4rem;
    align-items: center;
    min-width: 0;
  }

  .clause {
    align-items: start;
  }

  b {
    line-height: 40px;
  }

  b:first-child {
    min-width: 4rem;
  }

  :is(.when, .if, .cost, .do) > .values {
    flex: 1 1 12rem;
  }

  /* On a phone, a clause with menus of its own takes the whole width, under its label. */
  @media (width < 36rem) {
    .clause:has(:global(.part .part)) > b,
    .clause:is(.when, .if):has(:global(.part)) > b {
      width: 100%;
      line-height: inherit;
    }
  }
</style>
