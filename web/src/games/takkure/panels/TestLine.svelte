<!-- One player's roll: his target, and all that makes it up. -->
<script lang="ts">
  import { percent, signed, t } from "$src/lib/language.svelte";
  import { useSay } from "$src/lib/naming";
  import { RuleLink } from "$src/ui";
  import type { Test } from "../types";

  /** `alone` adds its chance when nobody opposes it. */
  let { test, alone }: { test: Test; alone?: boolean } = $props();
  const say = useSay();
</script>

<p class="working">
  <span class="sum grow">
    <span>{say("takkure-page-test", { ...test, count: test.dice })}</span>
    {#each test.modifiers as { code, params, value, rule }, index (index)}
      <span class="muted">
        <b class={value < 0 ? "bad" : "good"}>{signed(value)}</b>
        {say(code, params)}
        {#if rule !== test.rule}<span class="exact"><RuleLink {rule} /></span>{/if}
      </span>
    {/each}
    {#each test.pending as ability (ability)}
      <span class="muted">{say("takkure-page-pending", { ability })}</span>
    {/each}
    {#if alone}
      <span class="muted">{t("takkure-page-alone", { percent: percent(test.chance.value) })}</span>
    {/if}
  </span>
  <b>≤ {test.target}</b>
  <span class="exact"><RuleLink rule={test.rule} /></span>
</p>

<style>
  p,
  .sum {
    display: flex;
    gap: 0 6px;
    align-items: center;
  }

  p {
    padding-block: 1px;
    border-top: 1px solid var(--line);
  }

  .sum {
    flex-wrap: wrap;
    font-size: 0.75rem;
  }

  b {
    white-space: nowrap;
  }

  .good {
    color: var(--good);
  }

  .bad {
    color: var(--bad);
  }
</style>
