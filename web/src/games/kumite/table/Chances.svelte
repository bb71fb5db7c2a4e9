<!-- The odds of an attack against each defence, then the pools that they come from. -->
<script lang="ts">
  import { number, percent, t } from "$src/lib/language.svelte";
  import { useSay } from "$src/lib/naming";
  import { Modifiers } from "$src/ui";
  import ZoneMark from "../art/ZoneMark.svelte";
  import Spread from "../Spread.svelte";
  import type { Odds } from "../types";

  interface Props {
    odds: Odds[];
    defending: boolean;
    /** With a decimal place, and the fractions behind a tap. */
    exact?: boolean;
  }

  let { odds, defending, exact }: Props = $props();

  const say = useSay();

  const risks = (each: Odds) =>
    [
      { name: t("kumite-page-knockout"), ...each.knockout },
      { name: t("kumite-page-ring-out"), ...each.ring_out },
      { name: t("kumite-page-knockdown"), ...each.knockdown },
    ].filter(({ value }, index) => value > 0 || index === 0);

  const pools = $derived(
    (["attack", "defence", "resistance"] as const).flatMap((part) => {
      const last = odds.at(-1)![part];
      const sizes = odds
        .map((each) => each[part]?.size)
        .filter((size, at, all) => all.indexOf(size) === at);
      return last ? [{ ...last, sizes: sizes.join(" / ") }] : [];
    }),
  );
  const impacts = $derived(odds.at(-1)!.impact_modifiers);
  const counted = $derived([...new Set(odds.flatMap(({ abilities }) => abilities))]);
</script>

<div class={["chances", { exact }]}>
  {#each odds as each (each.against)}
    <div class="against">
      <p class="hit">
        <b>{percent(each.hit.value, exact ? 1 : 0)}</b>
        <span class="grow">{t("kumite-page-against", { against: each.against, defending })}</span>
      </p>
      {#if each.damage.length}
        <p class="risks">
          <span>{t("kumite-count-damage")} <b>{number(each.mean_damage, 1)}</b></span>
          {#each risks(each) as { name, value } (name)}
            <span>{name} <b>{percent(value)}</b></span>
          {/each}
        </p>
        <Spread chances={each.damage.map(({ value }) => value)} />
      {/if}
    </div>
  {/each}
</div>
<div class={["pools", { exact }]}>
  {#each pools as pool (pool.attribute)}
    <div class="seat-{pool.seat}">
      <p class="pool">
        <b>{t(`kumite-attribute-${pool.attribute}`)}</b>
        {t("kumite-page-dice", { count: pool.sizes === "1" ? 1 : 2, sizes: pool.sizes })}
        {#if pool.colour !== "yellow"}
          <ZoneMark colour={pool.colour} /><span class="sr-only">
            {t("kumite-page-zone", { zone: pool.colour })}
          </span>
        {/if}
      </p>
      <Modifiers modifiers={pool.modifiers} />
    </div>
  {/each}
  {#if impacts.length}
    <div>
      <p class="pool"><b>{t("kumite-page-impacts")}</b></p>
      <Modifiers modifiers={impacts} />
    </div>
  {/if}
</div>
{#if exact}
  <details>
    <summary>{t("kumite-page-fractions")}</summary>
    {#each odds as { against, hit } (against)}
      <p class="fraction">{t("kumite-page-against", { against, defending })}: {hit.fraction}</p>
    {/each}
  </details>
{/if}
{#if counted.length}<p class="muted">{say("kumite-page-counted", { ability: counted })}</p>{/if}

<style>
  .chances {
    --tallest: clamp(10px, 14cqh - 10px, 34px);

    display: flex;
    gap: 4px;
  }

  .chances.exact {
    --tallest: 3rem;

    font-size: 0.8rem;
  }

  .against {
    display: grid;
    flex: 1;
    gap: 1px;
    align-content: space-between;
    min-width: 0;
    padding: 0.2em 0.4em;
    border-radius: 6px;
    background: var(--sunken);
  }

  .hit {
    display: flex;
    gap: 0.3em;
    align-items: center;
    line-height: 1;
  }

  .hit b {
    font-size: 1.5em;
    white-space: nowrap;
  }

  .fraction {
    font-size: 0.8rem;
    overflow-wrap: anywhere;
  }

  .risks {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.55em;
  }

  .pools {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2em 0.6em;
    justify-content: space-between;
  }

  .pools.exact {
    display: grid;
    justify-content: stretch;
  }

  .pool {
    white-space: nowrap;
  }

  .pool b {
    color: var(--seat);
  }

  .pools :global(ul) {
    font-size: 1em;
  }

  .exact.chances {
    flex-wrap: wrap;
  }

  .exact .against {
    flex-basis: 13rem;
  }

  @container (height < 160px) or (width < 460px) {
    .chances:not(.exact) :global(.spread) {
      display: none;
    }
  }

  @container (width < 260px) {
    .chances {
      flex-direction: column;
      gap: 1px;
    }
  }

  @container (height < 200px) {
    .pools:not(.exact) :global(ul) {
      display: none;
    }
  }

  @container (height < 110px) or (width < 260px) {
    .pools:not(.exact),
    .chances:not(.exact) .risks {
      display: none;
    }
  }
</style>
