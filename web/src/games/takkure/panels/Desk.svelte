<!-- What is being asked, and the buttons that go with pointing at the pitch. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import AbilityPanel from "$src/abilities/AbilityPanel.svelte";
  import { isAbility } from "$src/abilities/prompts";
  import { percent, t } from "$src/lib/language.svelte";
  import { useSay } from "$src/lib/naming";
  import { Button, Refusal, RuleLink } from "$src/ui";
  import Glyph from "../art/Glyph.svelte";
  import type { Decision, Offer } from "../decisions/decision.svelte";
  import type { Board } from "../types";

  interface Props {
    board: Board;
    decision: Decision | null;
    toAct: number;
    children: Snippet;
  }

  let { board, decision, toAct, children }: Props = $props();
  const say = useSay();

  const settling = $derived(decision?.table.prompt.kind === "ability-settle");
  const pieces = $derived(
    board.players.flatMap(({ id, at }) =>
      at ? [{ id, name: say("takkure-page-name", { player: id }) }] : [],
    ),
  );
  const offers = $derived.by(() => {
    if (!decision || settling) return [];
    if (decision.holding) return decision.bearers;
    const tokens = decision.table.controls.tokens.map((action) => decision.offer(action));
    return [...decision.offers, ...tokens];
  });

  function press(offer: Offer, event: MouseEvent) {
    const touch = event instanceof PointerEvent && event.pointerType === "touch";
    decision!.choose(() => {
      if (offer.refusal) decision!.refusal = offer.refusal;
      else offer.run(touch ? "proposes" : "sure");
    });
  }
</script>

{#snippet warning()}
  <p class="stalling" data-stalling>
    {say("takkure-page-stalling", { ...board.stalling, seat: board.attacker })}
    <RuleLink rule="T44" />
  </p>
{/snippet}

<div class="desk">
  <div class="head">
    <div class="grow" aria-live="polite">
      {#if decision}
        {const { kind, params } = $derived(decision.table.prompt)}
        {#if decision.reason}
          <Refusal refusal={decision.reason} />
        {:else if decision.holding}
          <b>{say("takkure-page-bearer", { card: decision.holding })}</b>
        {:else}
          <b>{say(isAbility(kind) ? kind : `takkure-prompt-${kind}`, params)}</b>
          {#if board.stalling?.urgent && !decision.selected}{@render warning()}
          {:else}<p class="muted">{decision.advice}</p>{/if}
        {/if}
      {:else if toAct >= 0}
        <p class="muted">{say("takkure-page-waiting", { seat: toAct, phase: board.phase })}</p>
        {#if board.stalling?.urgent}{@render warning()}{/if}
      {/if}
    </div>
    {#if decision?.armed && !decision.holding}
      <Button class="confirm" title={decision.confirmation} onclick={() => decision.confirm()}>
        {t("takkure-page-confirm")}
      </Button>
    {/if}
  </div>
  <div class="offers">
    {@render children()}
    {#if decision && settling}
      {const { prompt, controls, act } = $derived(decision.table)}
      <AbilityPanel
        game="takkure"
        {prompt}
        {act}
        actions={controls.choices.map(({ action }) => action)}
        targets={{ piece: pieces }}
        quiet
      />
    {/if}
    {#each offers as offer (offer.id)}
      <Button
        small
        data-offer={offer.id}
        aria-disabled={!!offer.refusal}
        aria-pressed={offer.pressed}
        hinted={offer.hinted}
        onclick={(event) => press(offer, event)}
        onpointerenter={({ pointerType }) => pointerType !== "touch" && offer.point?.(true)}
        onpointerleave={({ pointerType }) => pointerType !== "touch" && offer.point?.(false)}
        onfocus={() => offer.point?.(true)}
      >
        {#if offer.glyph}<Glyph name={offer.glyph} />{/if}
        {offer.label}
        {#if offer.chance !== undefined}<span class="chance">{percent(offer.chance)}</span>{/if}
      </Button>
    {/each}
  </div>
</div>

<style>
  .desk {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 2px;
    min-width: 0;
  }

  .head {
    display: flex;
    gap: 6px;
    align-items: start;
    flex: none;
    min-height: 50px;
    max-height: 62%;
    overflow-y: auto;
    font-size: 0.82rem;
    line-height: 1.15;
  }

  .muted {
    font-size: 0.75rem;
  }

  .stalling {
    color: #c6f65a;
    font-size: 0.75rem;
  }

  .offers {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    align-content: start;
    margin: 0 -5px -5px;
    padding: 3px 5px 5px;
    overflow-y: auto;
    scrollbar-width: thin;
  }

  .offers :global(.button) {
    --size: 38px;
    gap: 4px;
    padding-inline: 8px;
    font-size: 0.8rem;
    max-width: 100%;
    white-space: normal;
    text-align: left;
    outline-offset: 0;
  }

  .offers :global(.button:not(.primary)) {
    background-color: #1a2146;
  }

  .desk .offers :global(.button[aria-pressed="true"]) {
    background-color: var(--accent-soft);
    box-shadow:
      inset 0 0 0 1px,
      inset 0 -4px;
    color: var(--accent);
  }

  .head :global(.button.confirm) {
    flex: none;
    padding-inline: 12px;
    font-size: 0.95rem;
    border-color: var(--gold);
    background-color: var(--gold);
    color: var(--on-gold);
    font-weight: 800;
  }

  .chance {
    padding: 1px 4px;
    border-radius: 4px;
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
