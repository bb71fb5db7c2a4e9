<!-- The chance of each amount of damage, as columns. The long tail is gathered into the last. -->
<script lang="ts">
  import { percent, t } from "$src/lib/language.svelte";

  let { chances, most = 7 }: { chances: number[]; most?: number } = $props();

  const columns = $derived(
    chances.slice(0, most).map((chance, amount) => {
      const rest = amount === most - 1 ? chances.slice(most) : [];
      return {
        amount: `${amount}${rest.length ? "+" : ""}`,
        chance: rest.reduce((sum, each) => sum + each, chance),
      };
    }),
  );
  const tallest = $derived(Math.max(...columns.map(({ chance }) => chance)));
  const told = $derived(
    columns.map(({ amount, chance }) => `${amount}: ${percent(chance)}`).join(", "),
  );
</script>

<div class="spread" role="img" aria-label="{t('kumite-count-damage')}. {told}">
  {#each columns as { amount, chance } (amount)}
    <span>
      <small>{percent(chance).replace(/\s/, "")}</small>
      <i style:height="calc(var(--tallest, 2rem) * {chance / tallest})"></i>
      <b>{amount}</b>
    </span>
  {/each}
</div>

<style>
  .spread {
    display: flex;
    gap: 1px;
    align-items: end;
    line-height: 1.1;
    text-align: center;
  }

  span {
    display: grid;
    flex: 1;
    min-width: 0;
  }

  small {
    font-size: max(0.75rem, 0.8em);
    letter-spacing: -0.04em;
    white-space: nowrap;
  }

  i {
    min-height: 1px;
    border-radius: 2px 2px 0 0;
    background: #d9532f;
  }

  span:first-child i {
    background: var(--line-strong);
  }

  b {
    font-size: max(0.75rem, 0.9em);
  }
</style>
