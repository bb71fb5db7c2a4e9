<!-- The odds of each roll of a set play that has not been laid yet. -->
<script lang="ts">
  import { t } from "$src/lib/language.svelte";
  import { useSay } from "$src/lib/naming";
  import { RuleLink } from "$src/ui";
  import Glyph from "../art/Glyph.svelte";
  import type { Rehearsal } from "../types";
  import Percent from "./Percent.svelte";

  let { rehearsal }: { rehearsal: Rehearsal } = $props();
  const { rolls, stop } = $derived(rehearsal);
  const say = useSay();
</script>

<div data-odds="play">
  {#if rolls.length || !stop}<b>{t("takkure-page-rehearsal", { count: rolls.length })}</b>{/if}
  <ol class="plain">
    {#each rolls as { action, test, success, own, rivals }, index (index)}
      {const what = $derived(say(`takkure-action-${test}`, action))}
      <li>
        <Glyph name={test} />
        <span class="grow">
          {say("takkure-page-rehearsed", {
            player: own.player,
            rival_player: rivals[0]?.player,
            what,
          })}
        </span>
        <Percent chance={success} />
      </li>
    {/each}
  </ol>
  {#if stop}
    <p>
      <span class="grow">
        <b>{t("takkure-page-rehearsal-stops")}</b>
        {say(stop.code, stop.params)}
      </span>
      <RuleLink rule={stop.rule} />
    </p>
  {/if}
</div>

<style>
  li,
  p {
    display: flex;
    gap: 6px;
    align-items: center;
    margin-block: 3px;
  }
</style>
