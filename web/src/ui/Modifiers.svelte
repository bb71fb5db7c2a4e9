<!-- Each modifier of a roll, with its source and its rule. -->
<script lang="ts">
  import type { Modifier } from "$src/games/contract";
  import { signed } from "$src/lib/language.svelte";
  import { useSay } from "$src/lib/naming";
  import RuleLink from "./RuleLink.svelte";

  let { modifiers }: { modifiers: Modifier[] } = $props();
  const say = useSay();
</script>

{#if modifiers.length}
  <ul class="plain small">
    {#each modifiers as modifier, index (index)}
      <li>
        <b class={{ bad: modifier.value < 0 }}>{signed(modifier.value)}</b>
        <span class="grow">{say(modifier.code, modifier.params)}</span>
        <RuleLink rule={modifier.rule} />
      </li>
    {/each}
  </ul>
{/if}

<style>
  li {
    display: flex;
    gap: 0.5em;
    align-items: center;
    min-height: 26px;
    line-height: 1.2;
  }

  :global(dialog) li {
    min-height: var(--tap);
  }

  b {
    min-width: 1.5em;
    color: var(--good);
    text-align: right;
  }

  .bad {
    color: var(--bad);
  }
</style>
