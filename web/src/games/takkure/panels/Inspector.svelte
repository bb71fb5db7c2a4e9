<!-- The odds of what is pointed at, or else a player's profile. `brief` is for small screens. -->
<script lang="ts">
  import { t } from "$src/lib/language.svelte";
  import { useSay } from "$src/lib/naming";
  import { Button } from "$src/ui";
  import Glyph from "../art/Glyph.svelte";
  import type { Decision } from "../decisions/decision.svelte";
  import { SecondAction } from "../decisions/second.svelte";
  import type { Board, Catalogue, Player } from "../types";
  import ChanceLine from "./ChanceLine.svelte";
  import Declared from "./Declared.svelte";
  import Percent from "./Percent.svelte";
  import PlayerCard from "./PlayerCard.svelte";
  import PlayOdds from "./PlayOdds.svelte";
  import RerollOdds from "./RerollOdds.svelte";
  import RollOdds from "./RollOdds.svelte";
  import TestLine from "./TestLine.svelte";
  import Tuning from "./Tuning.svelte";

  interface Props {
    board: Board;
    catalogue: Catalogue;
    decision: Decision | null;
    player?: Player;
    brief: boolean;
    /** Whether the user is pointing at that player. */
    asked: boolean;
  }

  let { board, catalogue, decision, player, brief, asked }: Props = $props();
  // The details cover the pitch, so each decision starts without them.
  let detailed = $derived((void decision, false));
  const say = useSay();
  const odds = $derived(decision?.odds);
  const test = $derived(decision?.test);
  const figures = $derived(decision?.figures ?? []);
  const declared = $derived(decision?.table.controls.declared);
  const reroll = $derived(decision?.reroll);
  const tunable = $derived(
    decision instanceof SecondAction &&
      decision.taken &&
      (odds?.splits || decision.stretches.length)
      ? decision
      : null,
  );
  const rehearsal = $derived(decision?.seen?.rehearsal);
  const next = $derived(
    (decision?.seen?.next ?? []).toSorted((one, other) => other.success.value - one.success.value),
  );
  const defending = $derived(decision?.table.prompt.kind === "defence");
  // On a small screen it covers grass, so it keeps out of the way while a place is being picked.
  const profile = $derived(!brief || (asked && !decision?.selected && !decision?.placing));
  const forecast = $derived(next.length > 0 && (brief ? defending : !asked || !!test));
</script>

{#if odds || test || figures.length || forecast || rehearsal || declared}
  <div class={["inspector", { brief, detailed }]}>
    <Button
      kind="quiet"
      icon={detailed ? "up" : "down"}
      label={t(tunable ? "takkure-page-adjust" : "takkure-page-details")}
      aria-expanded={detailed}
      data-details
      onclick={() => (detailed = !detailed)}
    >
      {#if tunable}{t("takkure-page-adjust")}{/if}
    </Button>
    {#if declared}
      <Declared {declared} />
      {#each figures as figure (figure.label)}<ChanceLine {...figure} />{/each}
      {#if odds}<div class="working"><RollOdds {odds} /></div>{/if}
    {:else if odds}
      <RollOdds {odds}>
        {#if tunable && detailed}<Tuning decision={tunable} {odds} />{/if}
      </RollOdds>
    {:else if rehearsal}
      <PlayOdds {rehearsal} />
    {:else if test && reroll}
      <RerollOdds {test} {reroll} />
    {:else}
      {#if forecast}
        <b>{t("takkure-page-forecast", { defending })}</b>
        <ul class="plain">
          {#each next as { action, test: kind, success }, index (index)}
            <li class={{ working: index }}>
              <Glyph name={kind} />
              <span class="grow clip">{say(`takkure-action-${kind}`, action)}</span>
              <Percent chance={success} />
            </li>
          {/each}
        </ul>
      {/if}
      {#each figures as figure (figure.label)}<ChanceLine {...figure} />{/each}
      {#if test}<TestLine {test} alone={defending || !figures.length} />{/if}
    {/if}
  </div>
{:else if player && profile}
  <PlayerCard {board} {catalogue} {player} />
{/if}

<style>
  .inspector {
    position: relative;
    min-height: 46px;
    padding: 6px 50px 4px 9px;
    border: 1px solid var(--line-strong);
    border-radius: 10px;
    background: #0a0e22;
    font-size: 0.78rem;
    line-height: 1.25;
  }

  .inspector > :global([data-details]) {
    position: absolute;
    top: 0;
    right: 0;
    flex-direction: column;
    gap: 0;
    width: 50px;
    padding: 0;
    font-size: 0.75rem;
    pointer-events: auto;
  }

  /* Fractions and rules wait for a tap. So does the working, where it would cover the pitch. */
  .inspector:not(.detailed) :global(.exact),
  .brief:not(.detailed) :global(.working) {
    display: none;
  }

  ul {
    display: grid;
    gap: 3px 12px;
    margin-block: 4px;
  }

  li {
    display: flex;
    gap: 6px;
    align-items: center;
  }
</style>
