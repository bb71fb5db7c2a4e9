<!-- The odds of what is pointed at, or else a player's profile. `brief` is for small screens. -->
<script lang="ts">
  import { percent, t } from "$src/lib/language.svelte";
  import { useSay } from "$src/lib/naming";
  import Glyph from "../art/Glyph.svelte";
  import type { Decision } from "../decisions/decision.svelte";
  import { SecondAction } from "../decisions/second.svelte";
  import type { Board, Catalogue, Player } from "../types";
  import ChanceLine from "./ChanceLine.svelte";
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
  const say = useSay();
  const odds = $derived(decision?.odds);
  const test = $derived(decision?.test);
  const figure = $derived(decision?.figure);
  const reroll = $derived(decision?.reroll);
  const rehearsal = $derived(decision?.seen?.rehearsal);
  const next = $derived(decision?.seen?.next ?? []);
  const defending = $derived(decision?.table.prompt.kind === "defence");
  // On a small screen it covers grass, so it keeps out of the way while a place is being picked.
  const profile = $derived(!brief || (asked && !decision?.selected));
  const forecast = $derived(next.length > 0 && (brief ? defending : !asked || !!test));
</script>

{#if odds || test || figure || forecast || rehearsal}
  <div class="inspector">
    {#if odds}
      <RollOdds {odds}>
        {#if decision instanceof SecondAction && decision.armed}<Tuning {decision} {odds} />{/if}
      </RollOdds>
    {:else if rehearsal}
      <PlayOdds {rehearsal} />
    {:else if test && reroll}
      <RerollOdds {test} {reroll} />
    {:else}
      {#if forecast}
        <b>{t("takkure-page-forecast", { defending })}</b>
        <ul class={["plain", { brief }]}>
          {#each next as { action, test: kind, success }, index (index)}
            <li>
              <Glyph name={kind} />
              <span class="grow clip">{say(`takkure-action-${kind}`, action)}</span>
              <b title={success.fraction}>{percent(success.value)}</b>
            </li>
          {/each}
        </ul>
      {/if}
      {#if figure}<ChanceLine {...figure} />{/if}
      {#if test}<TestLine {test} alone={defending || !figure} />{/if}
    {/if}
  </div>
{:else if player && profile}
  <PlayerCard {board} {catalogue} {player} />
{/if}

<style>
  .inspector {
    padding: 7px 9px 4px;
    border: 1px solid var(--line-strong);
    border-radius: 10px;
    background: #0a0e22;
    font-size: 0.78rem;
    line-height: 1.25;
  }

  ul {
    display: grid;
    gap: 3px 12px;
    margin-block: 4px;
  }

  .brief {
    grid-template-columns: repeat(auto-fill, minmax(10rem, 1fr));
    gap: 0 12px;
  }

  li {
    display: flex;
    gap: 6px;
    align-items: center;
  }

  li b {
    color: var(--accent);
  }
</style>
