<!-- The coach's individual and collective cards. A small card grows when it is pointed at. -->
<script lang="ts">
  import { t } from "$src/lib/language.svelte";
  import { useSay } from "$src/lib/naming";
  import { RuleLink } from "$src/ui";
  import Card from "../Card.svelte";
  import type { Decision } from "../decisions/decision.svelte";
  import { cardOf, sideOf } from "../lookup";
  import type { Action, Board, Catalogue, Hand } from "../types";

  interface Props {
    board: Board;
    catalogue: Catalogue;
    hand: Hand;
    seat: number;
    decision: Decision | null;
    hint: Action | null;
    mini?: boolean;
    onpick?: () => void;
  }

  let { board, catalogue, hand, seat, decision, hint, mini, onpick }: Props = $props();
  const say = useSay();
  const hinted = $derived([hint?.kind === "card" && hint.card, hint?.play, hint?.cards].flat());

  function pick(id: string) {
    const refusal = decision?.cardRefusal(id);
    decision?.choose(() => decision.pickCard(id), refusal);
    if (decision && !refusal) onpick?.();
  }
</script>

<div class={["hand", { mini }]}>
  {#each [hand.cards, hand.plays] as ids, row (row)}
    {const label = $derived(t("takkure-page-cards", { collective: row > 0 }))}
    {#if !mini && ids.length}<h3>{label}</h3>{/if}
    <ul class="plain" aria-label={label} data-scrolls={ids.length > 4 || undefined}>
      {#each ids.map((id) => cardOf(catalogue, id)) as card, index (card.id + index)}
        {const colour = $derived(sideOf(catalogue, card.team)?.colour)}
        {const refusal = $derived(decision?.cardRefusal(card.id))}
        <li>
          <button
            type="button"
            class={{
              hinted: hinted.includes(card.id),
              used: board.teams[seat]?.used_plays.includes(card.id),
            }}
            data-card={card.id}
            aria-disabled={!decision || !!refusal}
            aria-pressed={hand.laid === card.id || !!decision?.raised.includes(card.id)}
            onclick={() => pick(card.id)}
          >
            <Card {card} {colour} {mini} />
            {#if mini}<span class="sr-only">{card.timing}. {card.text}</span>{/if}
          </button>
          {#if mini}
            <span class="large" aria-hidden="true"><Card {card} {colour} /></span>
          {:else if refusal}
            <p class="muted">
              {say(refusal.code, refusal.params)}
              <RuleLink rule={refusal.rule} />
            </p>
          {/if}
        </li>
      {/each}
    </ul>
  {/each}
</div>

<style>
  .hand {
    position: relative;
    display: grid;
    gap: 8px;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9.5rem, 1fr));
    gap: 10px;
  }

  button {
    display: block;
    width: 100%;
    padding: 0;
    border: 0;
    border-radius: 6px;
    background: none;
    box-shadow: 0 0 9px #5ff2d088;
  }

  [aria-disabled="true"] {
    box-shadow: none;
    filter: saturate(0.55) brightness(0.8);
  }

  .used {
    filter: grayscale(1) brightness(0.6);
  }

  .hinted {
    outline: 3px dashed var(--gold);
  }

  [aria-pressed="true"] {
    box-shadow: 0 0 0 3px var(--gold);
  }

  p {
    margin-top: 4px;
    font-size: 0.75rem;
    line-height: 1.2;
  }

  .mini {
    flex: 0 0 264px;
    grid-template: 100% / 1fr 1fr;
    gap: 0;
    margin-block: -3px;
  }

  .mini ul {
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
    align-content: start;
    padding: 3px;
    overflow-y: auto;
    scrollbar-width: thin;
  }

  .large {
    position: absolute;
    right: 22px;
    bottom: calc(100% + 14px);
    display: none;
    width: 220px;
    box-shadow: 0 8px 30px #000;
    pointer-events: none;
  }

  button:is(:hover, :focus-visible) + .large {
    display: block;
  }
</style>
