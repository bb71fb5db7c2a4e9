<!-- How to answer, or why not, and the buttons that go with pointing at the pitch. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import AbilityPanel from "$src/abilities/AbilityPanel.svelte";
  import { percent } from "$src/lib/language.svelte";
  import { useSay } from "$src/lib/naming";
  import { Button, Refusal, RuleLink } from "$src/ui";
  import Glyph from "../art/Glyph.svelte";
  import type { Decision, Offer } from "../decisions/decision.svelte";
  import { cardOf } from "../lookup";
  import type { Board, Catalogue } from "../types";

  interface Props {
    board: Board;
    catalogue: Catalogue;
    decision: Decision | null;
    /** The question, if the commit bar has no room for it. */
    question: string;
    /** Beyond so many buttons, those that cannot be used are left out. */
    room: number;
    children: Snippet;
  }

  let { board, catalogue, decision, question, room, children }: Props = $props();
  const say = useSay();

  const settling = $derived(decision?.table.prompt.kind === "ability-settle");
  const pieces = $derived(
    board.players.flatMap(({ id, at }) =>
      at ? [{ id, name: say("takkure-page-name", { player: id }) }] : [],
    ),
  );
  const offers = $derived(
    decision && !settling ? decision.buttons.filter((one, at) => !one.refusal || at < room) : [],
  );
  const card = $derived(decision?.holding ?? decision?.armed?.card);

  const point = (offer: Offer, on: boolean) => decision?.hover(() => offer.point?.(on));
</script>

<div class="desk">
  <div class="head" aria-live="polite">
    {#if question}<b>{question}</b>{/if}
    {#if decision?.reason}
      <Refusal refusal={decision.reason} />
    {:else if card}
      <p class="muted">{cardOf(catalogue, card)?.text}</p>
    {:else if board.stalling?.urgent && !decision?.selected}
      <p class="stalling" data-stalling>
        {say("takkure-page-stalling", { ...board.stalling, seat: board.attacker })}
        <RuleLink rule="T44" />
      </p>
    {:else}
      <p class="muted advice">{decision?.advice}</p>
    {/if}
  </div>
  <div class="offers">
    {@render children()}
    {#if decision && settling}
      {const { prompt, controls } = $derived(decision.table)}
      <AbilityPanel
        game="takkure"
        {prompt}
        selection={decision.table.selection}
        actions={controls.choices.map(({ action }) => action)}
        targets={{ piece: pieces }}
        quiet
      />
    {/if}
    {#each offers as offer (offer.id)}
      <!-- A long label takes two lines, so that more buttons go in a row. -->
      <Button
        data-offer={offer.id}
        data-repeats={offer.id === "boost" || undefined}
        aria-disabled={!!offer.refusal}
        aria-pressed={offer.pressed}
        hinted={offer.hinted}
        onclick={() => decision!.choose(offer.run, offer.refusal)}
        onpointerenter={({ pointerType }) => pointerType !== "touch" && point(offer, true)}
        onpointerleave={({ pointerType }) => pointerType !== "touch" && point(offer, false)}
        onfocus={() => point(offer, true)}
      >
        {#if offer.glyph}<Glyph name={offer.glyph} />{/if}
        {#if offer.chance === undefined}
          <span class="words" style:max-width="{offer.label.length / 2 + 2}ch">{offer.label}</span>
        {:else}
          <span>{offer.label} <span class="chance">{percent(offer.chance)}</span></span>
        {/if}
      </Button>
    {/each}
  </div>
</div>

<style>
  /* The buttons keep to the foot, so that a longer line above them moves none. */
  .desk {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 4px;
    justify-content: space-between;
    min-width: 0;
    font-size: 0.8rem;
    line-height: 1.15;
  }

  .head :global(.refusal) {
    padding-block: 2px;
    font-size: inherit;
  }

  .stalling {
    display: flex;
    align-items: center;
    color: #c6f65a;
  }

  .offers {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }

  .offers :global(.button) {
    gap: 4px;
    min-width: var(--tap);
    max-width: 100%;
    padding: 2px 6px;
    font-size: 0.78rem;
    outline-offset: 0;
  }

  .offers :global(.button:not(.primary)) {
    background-color: #1a2146;
  }

  .offers :global([data-offer]) {
    flex: auto;
  }

  .words {
    min-width: min-content;
  }

  .desk .offers :global(.button[aria-pressed="true"]) {
    background-color: var(--accent-soft);
    box-shadow:
      inset 0 0 0 1px,
      inset 0 -4px;
    color: var(--accent);
  }

  .chance {
    display: block;
    color: var(--accent);
    font-size: 0.9rem;
  }
</style>
