<!-- A deck's cost curve, the opportunities that it covers, and its fit with the fighter's arts. -->
<script lang="ts">
  import { number, t } from "$src/lib/language.svelte";
  import Bars from "./Bars.svelte";
  import type { CardEntry } from "../types";
  import { OPPORTUNITIES, type Deck } from "./entries";

  type Card = CardEntry;

  let { cards, deck, fit }: { cards: Card[]; deck: Deck; fit: (card: Card) => number } = $props();

  const held = $derived(cards.flatMap((card) => Array<Card>(deck[card.id] ?? 0).fill(card)));
  const count = (test: (card: Card) => boolean) => held.filter(test).length;
  const dearest = $derived(Math.max(4, ...held.map(({ cost }) => cost)));
  const mean = $derived(held.reduce((sum, { cost }) => sum + cost, 0) / (held.length || 1));
</script>

<Bars
  title={t("kumite-workshop-cost-curve", { mean: number(mean, 1) })}
  bars={Array.from({ length: dearest + 1 }, (_, cost) => ({
    label: String(cost),
    count: count((card) => card.cost === cost),
  }))}
/>
<div class="pair">
  {#each ["attack", "defence"] as role (role)}
    <Bars
      title={t("kumite-workshop-covered", { role })}
      bars={OPPORTUNITIES.map((each) => ({
        label: t("kumite-workshop-opportunity", { number: each }),
        count: count((card) => card.role === role && card.opportunities.includes(each)),
      }))}
    />
  {/each}
</div>
<Bars
  title={t("kumite-workshop-fit-title")}
  bars={[1, 0, -1].map((level) => ({
    label: t("kumite-workshop-fit", { fit: level + 1 }),
    count: count((card) => fit(card) === level),
  }))}
/>

<style>
  .pair {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 1rem;
  }
</style>
