<script lang="ts">
  import { signed, t } from "$src/lib/language.svelte";
  import { useEditor } from "$src/workshop/editor.svelte";
  import Grid from "$src/workshop/fields/Grid.svelte";
  import Names from "$src/workshop/fields/Names.svelte";
  import Picks from "$src/workshop/fields/Picks.svelte";
  import Select from "$src/workshop/fields/Select.svelte";
  import Toggles from "$src/workshop/fields/Toggles.svelte";
  import Whole from "$src/workshop/fields/Whole.svelte";
  import { same } from "$src/workshop/words";
  import { label } from "./vocabulary";
  import { artPoints, budget, points, PRICES } from "./budget";
  import { POOLS, type Fighter } from "./entries";
  import Leanings from "./Leanings.svelte";

  let { value = $bindable() }: { value: Fighter } = $props();
  const editor = useEditor();

  const limit = budget(editor.house);
  const spent = $derived(points(value, editor.pack.data.arts));
  const lender = $derived(
    editor.entries<Fighter>("fighters").find(([, { deck }]) => same(deck, value.deck))?.[0],
  );

  function borrow(id: string | undefined) {
    if (id) value.deck = { ...editor.entry<Fighter>("fighters", id)!.deck };
  }
</script>

<section class="panel stack">
  <Names bind:value={value.name} />
  <Names long bind:value={value.blurb} />
</section>

<section class="panel stack">
  <div class="row">
    <h2 class="grow">{t("kumite-workshop-attributes")}</h2>
    <b class={{ over: spent > limit }}>
      {t(spent > limit ? "kumite-workshop-points-over" : "kumite-workshop-points-left", {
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
    aria-label={t("kumite-workshop-points", { spent, limit })}
  ></meter>
  <Grid>
    {#each [...POOLS, "stamina"] as const as name (name)}
      <div>
        <Whole path="fighters.*.{name}" bind:value={value[name]} />
        <p class="muted small price">{t("kumite-workshop-price", { count: PRICES[name] })}</p>
      </div>
    {/each}
  </Grid>
  <Toggles
    label="{label('arts')} ({signed(artPoints(value, editor.pack.data.arts))})"
    options={editor.options("arts")}
    most={editor.node("fighters.*.arts").maxItems}
    bind:value={value.arts}
  />
  <Leanings arts={value.arts} />
  <p class="muted small">{t("kumite-workshop-budget-help")}</p>
</section>

<section class="panel stack">
  {#if editor.entries("traits").length}
    <Picks
      label={label("traits")}
      options={editor.options("traits")}
      most={editor.node("fighters.*.traits").maxItems}
      bind:value={value.traits}
    />
  {/if}
  <p class="muted small">{t("kumite-workshop-traits-help")}</p>
  <Select
    label={t("kumite-workshop-deck-of")}
    none={lender ? undefined : t("kumite-workshop-own-deck")}
    options={editor.options("fighters")}
    bind:value={() => lender, borrow}
  />
  <p class="muted small">{t("kumite-workshop-deck-later")}</p>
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
