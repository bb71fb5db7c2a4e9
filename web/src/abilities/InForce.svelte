<!-- What cards and abilities have left in force, and for how long. It draws nothing if none. -->
<script lang="ts">
  import { signed, t } from "$src/lib/language.svelte";
  import { useSay } from "$src/lib/naming";
  import { tableOf, type Table } from "./words";

  interface Span {
    piece: string;
    period: string;
    ends: number;
    waits: number;
  }

  interface Mark extends Span {
    ability: string;
    word: string;
    params: Record<string, unknown>;
    amount: number;
  }

  interface Props {
    game: string;
    /** As `ledger_to_json` gives it. The boards of old records have none. */
    ledger?: object | null;
    /** Only what is on this piece. */
    piece?: string;
  }

  let { game, ledger, piece }: Props = $props();
  const say = useSay();

  const { marks = [], grants = [] } = $derived(
    (ledger ?? {}) as { marks?: Mark[]; grants?: (Span & { clause: string })[] },
  );
  const items = $derived(
    [
      ...marks,
      ...grants.map((grant) => ({ ...grant, ability: grant.clause.split(".", 2).join(".") })),
    ].filter((item) => !piece || item.piece === piece),
  );

  let table = $state.raw<Table>();
  $effect(() => {
    // Without the table, each line still has its ability's name.
    if (items.length) tableOf(game).then((found) => (table = found), Boolean);
  });

  function change({ word, params, amount }: Mark, { words }: Table): string {
    const { label, params: known } = words[word];
    const terms = known.flatMap(({ name, terms }) => terms[`${params[name]}`] ?? []);
    const figure = known.some(({ name }) => name === "amount") ? ` ${signed(amount)}` : "";
    return label + (terms.length ? ` (${terms.join(", ")})` : "") + figure;
  }

  function line(item: (typeof items)[number]): string {
    const span = `${[item.period, item.ends, item.waits]}`;
    const lasts = Object.values(table?.words ?? {}).find((word) => `${word.span}` === span);
    const parts = [table && "word" in item ? change(item, table) : "", lasts?.example];
    const name = say(piece ? "ability-modifier" : "ability-page-on", item as never);
    return [name, ...parts].filter(Boolean).join(" · ");
  }
</script>

{#if items.length}
  <ul class="plain row" aria-label={t("ability-page-in-force")}>
    {#each new Set([...items.map(line)]) as text (text)}
      {const count = $derived(items.filter((item) => "word" in item && line(item) === text).length)}
      <li class="chip">{text}{count > 1 ? ` ×${count}` : ""}</li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    gap: 0.25rem;
  }

  li {
    white-space: normal;
  }
</style>
