<!-- One player's roll: his target, and all that makes it up. -->
<script lang="ts">
  import { percent } from "$src/lib/language.svelte";
  import { useSay } from "$src/lib/naming";
  import { Modifiers, RuleLink } from "$src/ui";
  import type { Test } from "../types";

  /** `alone` adds its chance, which against a rival would mislead. */
  let { test, alone }: { test: Test; alone?: boolean } = $props();
  const say = useSay();
</script>

<div class="test">
  <p>
    <span class="grow">{say("takkure-page-test", { ...test, count: test.dice })}</span>
    <b>≤ {test.target}{alone ? ` · ${percent(test.chance.value)}` : ""}</b>
    <RuleLink rule={test.rule} />
  </p>
  <Modifiers modifiers={test.modifiers} />
</div>

<style>
  .test {
    border-top: 1px solid var(--line);
  }

  p {
    display: flex;
    gap: 6px;
    align-items: center;
    min-height: 25px;
  }

  b {
    white-space: nowrap;
  }

  .test :global(li) {
    min-height: 24px;
    color: var(--muted);
    font-size: 0.75rem;
  }
</style>
