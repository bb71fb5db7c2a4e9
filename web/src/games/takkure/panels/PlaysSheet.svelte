<!-- Choosing set plays. At half-time, also the discards and the fatigue tokens to shed (T19). -->
<script lang="ts">
  import { t } from "$src/lib/language.svelte";
  import Card from "../Card.svelte";
  import type { Decision } from "../decisions/decision.svelte";
  import { cardOf, sideOf, toggled } from "../lookup";
  import type { Catalogue, Hand } from "../types";
  import Sheet from "./Sheet.svelte";

  let { decision, catalogue, hand }: { decision: Decision; catalogue: Catalogue; hand: Hand } =
    $props();
  const { table } = $derived(decision);
  const { kind } = $derived(table.prompt);
  const { count, plays: every, mixed } = $derived(table.controls.plays!);
  const start = $derived((table.hint() ?? table.controls.suggestion)!);
  let plays = $derived(start.plays!);
  let discards = $derived(start.discards ?? []);
  let inactive = $derived(start.inactive ?? []);
</script>

{#snippet cards(ids: string[], chosen: string[], choose: (ids: string[]) => void)}
  <div>
    {#each ids.map((id) => cardOf(catalogue, id)) as card, index (index)}
      <!-- Of several copies, the first are the chosen ones. -->
      {const on = $derived(
        index - ids.indexOf(card.id) < chosen.filter((id) => id === card.id).length,
      )}
      <label>
        <Card {card} colour={sideOf(catalogue, card.team)?.colour} />
        <input
          type="checkbox"
          value={card.id}
          checked={on}
          onchange={({ currentTarget }) => {
            currentTarget.checked = on;
            choose(on ? chosen.toSpliced(chosen.indexOf(card.id), 1) : [...chosen, card.id]);
          }}
        />
      </label>
    {/each}
  </div>
{/snippet}

<Sheet
  {decision}
  note={t("takkure-page-chosen", { chosen: plays.length, count })}
  action={plays.length !== count
    ? null
    : kind === "plays"
      ? { kind, plays }
      : { kind: "half_time", plays, discards, inactive }}
>
  {#if kind === "half_time"}
    {#each mixed as player (player)}
      <label class="check small">
        <input
          type="checkbox"
          checked={inactive.includes(player)}
          onchange={() => (inactive = toggled(inactive, player))}
        />
        {table.say("takkure-page-shed-inactive", { player })}
      </label>
    {/each}
    {#if hand.cards.length}<h3>{t("takkure-page-discards")}</h3>{/if}
    {@render cards(hand.cards, discards, (ids) => (discards = ids))}
    <h3>{t("takkure-page-cards", { collective: true })}</h3>
  {/if}
  {@render cards(every, plays, (ids) => (plays = ids))}
</Sheet>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9.5rem, 1fr));
    gap: 12px;
  }

  div label {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    border-radius: 11px;
  }

  div label:has(:checked) {
    box-shadow: 0 0 0 3px var(--gold);
  }

  div input {
    position: absolute;
    top: -5px;
    right: -5px;
    accent-color: var(--gold);
  }
</style>
