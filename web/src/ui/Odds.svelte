<!-- Outcomes with their chances, then the modifiers behind them. -->
<script lang="ts" module>
  import type { Chance, Modifier } from "$src/games/contract";

  export interface Outcome {
    label: string;
    /** A calculator's bare fraction, such as "7/12", will do. */
    chance: Chance | string;
    tone?: "good" | "bad";
  }

  export function chanceOf(chance: Chance | string): Chance {
    if (typeof chance !== "string") return chance;
    const [top, bottom = 1n] = chance.split("/").map(BigInt);
    const value = Number((top * 10n ** 15n) / bottom) / 1e15;
    return { fraction: chance, value: top > 0n ? Math.max(value, 1e-15) : 0 };
  }
</script>

<script lang="ts">
  import { percent } from "$src/lib/language.svelte";
  import Modifiers from "./Modifiers.svelte";

  interface Props {
    outcomes: Outcome[];
    modifiers?: Modifier[];
    /** Also print the fractions, and a decimal place. */
    exact?: boolean;
  }

  let { outcomes, modifiers = [], exact }: Props = $props();
</script>

<div class="odds">
  <dl class="small">
    {#each outcomes as outcome, index (index)}
      {const { value, fraction } = $derived(chanceOf(outcome.chance))}
      <dt>{outcome.label}</dt>
      <dd class="bar"><i class={outcome.tone} style:width="{value * 100}%"></i></dd>
      <dd class="figure" title={fraction}>{percent(value, exact ? 1 : 0)}</dd>
      {#if exact}<dd class="fraction muted">{fraction}</dd>{/if}
    {/each}
  </dl>
  <Modifiers {modifiers} />
</div>

<style>
  dl {
    display: grid;
    grid-template-columns: auto minmax(2rem, 1fr) auto;
    gap: 0.1rem 0.6rem;
    align-items: center;
  }

  dt {
    grid-column: 1;
    line-height: 1.2;
  }

  .bar {
    height: 0.5rem;
    overflow: hidden;
    border-radius: 0.25rem;
    background: var(--line);
  }

  i {
    display: block;
    height: 100%;
    background: var(--muted);
    transition: width 0.15s;
  }

  .good {
    background: var(--good);
  }

  .bad {
    background: var(--bad);
  }

  .figure {
    font-variant-numeric: tabular-nums;
    font-weight: 700;
    text-align: right;
  }

  .fraction {
    grid-column: 1 / -1;
    margin: -0.2rem 0 0.3rem;
    font-size: 0.75rem;
    text-align: right;
    overflow-wrap: anywhere;
  }
</style>
