<!-- Why something cannot be done, with its rule. -->
<script lang="ts">
  import { useSay } from "$src/lib/naming";
  import type { Coded } from "$src/lib/refusal";
  import Icon from "./Icon.svelte";
  import RuleLink from "./RuleLink.svelte";

  let { refusal }: { refusal: Coded | null | undefined } = $props();
  const say = useSay();
</script>

{#if refusal}
  <p class="refusal" role="status">
    <Icon name="alert" size={18} />
    <span class="grow">{say(refusal.code, refusal.params)}</span>
    <RuleLink rule={refusal.rule} />
  </p>
{/if}

<style>
  p {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    padding: 0.4rem 0.6rem;
    border-radius: var(--radius);
    background: var(--bad-soft);
    color: var(--bad);
    font-size: 0.875rem;
    line-height: 1.3;
  }
</style>
