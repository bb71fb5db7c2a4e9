<script lang="ts">
  import { signed, t } from "$src/lib/language.svelte";
  import { useBench } from "../bench.svelte";
  import Grid from "../fields/Grid.svelte";
  import Names from "../fields/Names.svelte";
  import Select from "../fields/Select.svelte";
  import Toggles from "../fields/Toggles.svelte";
  import Whole from "../fields/Whole.svelte";
  import { label, same } from "../words";
  import { artPoints, budget, points, PRICES } from "./budget";
  import { POOLS, type Fighter } from "./entries";
  import Leanings from "./Leanings.svelte";

  let { value = $bindable() }: { value: Fighter } = $props();
  const bench = useBench();

  const limit = budget(bench.house);
  const spent = $derived(points(value, bench.pack.data.arts));
  const lender = $derived(
    bench.entries<Fighter>("fighters").find(([, { deck }]) => same(deck, value.deck))?.[0],
  );

  function borrow(id: string | undefined) {
    if (id) value.deck = { ...bench.entry<Fighter>("fighters", id)!.deck };
  }
</script>

<section class="panel stack">
  <Names bind:value={value.name} />
  <Names long bind:value={value.blurb} />
</section>

<section class="panel stack">
  <div class="row">
    <h2 class="grow">{t("workshop-attributes")}</h2>
    <b class={{ over: spent > limit }}>
      {t(spent > limit ? "workshop-points-over" : "workshop-points-left", {
        count: Math.abs(limit - spent),
      })}
    </b>
  </div>
  <meter
    min="0"
    max={Math.max(limit, spent)}
    high={limit}
    optimum="0"
    value={spent}
    aria-label={t("workshop-points", { spent, limit })}
  ></meter>
  <Grid>
    {#each [...POOLS, "stamina"] as const as name (name)}
      <div>
        <Whole path="fighters.*.{name}" bind:value={value[name]} />
        <p class="muted small price">{t("workshop-price", { count: PRICES[name] })}</p>
      </div>
    {/each}
  </Grid>
  <Toggles
    label="{label('arts')} ({signed(artPoints(value, bench.pack.data.arts))})"
    options={bench.options("arts")}
    most={bench.node("fighters.*.arts").maxItems}
    bind:value={value.arts}
  />
  <Leanings arts={value.arts} />
  <p class="muted small">{t("workshop-budget-help")}</p>
</section>

<section class="panel stack">
  <Select
    label={t("workshop-deck-of")}
    none={lender ? undefined : t("workshop-own-deck")}
    options={bench.options("fighters")}
    bind:value={() => lender, borrow}
  />
  <p class="muted small">{t("workshop-deck-later")}</p>
</section>

<style>
  meter {
    width: 100%;
    height: 1.5rem;
  }

  .over {
    color: var(--bad);
  }

  .price {
    margin-top: -0.7rem;
    pointer-events: none;
  }
</style>
