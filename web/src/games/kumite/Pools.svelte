<!-- The six pools, and how far each is from the usual one. -->
<script lang="ts">
  import { signed, t } from "$src/lib/language.svelte";

  type Pools = Record<string, number>;
  let { pools, usual = pools }: { pools: Pools; usual?: Pools } = $props();
</script>

<span class="pools">
  {#each Object.entries(pools) as [attribute, dice] (attribute)}
    <span title={t(`kumite-attribute-${attribute}`)}>
      <small>{t("kumite-page-short", { attribute })}</small>
      <b>
        {dice}{#if dice !== usual[attribute]}<small>
            ({signed(dice - usual[attribute])})
          </small>{/if}
      </b>
    </span>
  {/each}
</span>

<style>
  .pools {
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 1fr));
    gap: 2px;
    text-align: center;
  }

  .pools > span {
    display: grid;
    padding-block: 0.2rem;
    border-radius: 4px;
    background: var(--sunken);
  }

  small {
    font-size: 0.75rem;
  }

  span > small {
    color: var(--muted);
  }
</style>
