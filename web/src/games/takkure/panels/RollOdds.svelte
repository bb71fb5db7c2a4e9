<!-- The exact odds of one second action against the defence as declared. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { useSay } from "$src/lib/naming";
  import { inches } from "../lookup";
  import type { Odds } from "../types";
  import Percent from "./Percent.svelte";
  import TestLine from "./TestLine.svelte";

  let { odds, children }: { odds: Odds; children?: Snippet } = $props();
  const say = useSay();
  // Beside a critical, the success that is listed is only the rest of the successes.
  const criticals = $derived(odds.outcomes.some(({ outcome }) => outcome === "critical"));
  const named = (outcome: string) =>
    criticals && outcome === "success" ? "plain_success" : outcome;
</script>

<div class="odds" data-odds={odds.test}>
  <p class="title" role="status">
    <b class="grow">
      {say(`takkure-action-${odds.test}`, odds.action)}
      {#if odds.distance !== null}<span class="muted">{inches(odds.distance)}</span>{/if}
    </b>
    <Percent chance={odds.success} />
  </p>
  <div class="bar">
    {#each odds.outcomes as { outcome, chance } (outcome)}
      <i class={outcome} style:flex={chance.value}></i>
    {/each}
  </div>
  <ul class="plain">
    {#each odds.outcomes as { outcome, chance } (outcome)}
      <li>
        <i class={outcome}></i>{say("takkure-outcome", {
          outcome: named(outcome),
          test: odds.test,
        })}
        <Percent {chance} />
      </li>
    {/each}
  </ul>
  {@render children?.()}
  {#each odds.first as test, index (index)}<TestLine {test} alone />{/each}
  {#each [odds.own, ...odds.rivals] as test, index (index)}<TestLine {test} />{/each}
  {#if odds.reception}<TestLine test={odds.reception} />{/if}
</div>

<style>
  .title {
    display: flex;
    gap: 6px;
    align-items: baseline;
    font-size: 0.9rem;
    --figure: 1.3rem;
  }

  .muted {
    font-size: 0.75rem;
    font-weight: 400;
  }

  .bar {
    display: flex;
    gap: 1px;
    height: 7px;
    margin-block: 3px;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0 9px;
    margin-bottom: 3px;
    color: var(--muted);
    font-size: 0.75rem;
  }

  i {
    background: #7d88b8;
  }

  li i {
    display: inline-block;
    width: 7px;
    height: 7px;
    margin-right: 3px;
  }

  .critical {
    background: var(--gold);
  }

  .success {
    background: var(--accent);
  }

  .caught {
    background: #2aa18c;
  }

  .tackled {
    background: #ff5d73;
  }

  .stolen,
  .dropped {
    background: #d98cff;
  }
</style>
