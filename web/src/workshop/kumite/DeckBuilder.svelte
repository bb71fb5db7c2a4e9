<script lang="ts">
  import { download } from "$src/lib/download";
  import { local, t } from "$src/lib/language.svelte";
  import { report } from "$src/lib/overlay.svelte";
  import { Button, Dialog } from "$src/ui";
  import { send, type Problem } from "../api";
  import { useBench } from "../bench.svelte";
  import Grid from "../fields/Grid.svelte";
  import { terms } from "../fields/options";
  import Select from "../fields/Select.svelte";
  import Problems from "../Problems.svelte";
  import { folded, label, slug } from "../words";
  import { leanings } from "./budget";
  import CardPreview from "./CardPreview.svelte";
  import { catalogueOf } from "./catalogue";
  import DeckFigures from "./DeckFigures.svelte";
  import DeckImport from "./DeckImport.svelte";
  import DeckRow from "./DeckRow.svelte";
  import { OPPORTUNITIES, type Fighter } from "./entries";
  import Leanings from "./Leanings.svelte";

  let { value = $bindable() }: { value: Fighter } = $props();
  const bench = useBench();

  const { cards, most_copies: most } = $derived(catalogueOf(bench.pack));
  const { favours, disfavours } = $derived(leanings(value.arts, bench.pack.data.arts));
  const fit = ({ type }: { type: string }) => +favours.includes(type) - +disfavours.includes(type);
  const types = bench.choices("cards.*.type");

  let search = $state("");
  let filter = $state<Record<string, string | undefined>>({});
  let importing = $state(false);
  let looking = $state<string>();
  let notes = $state.raw<Problem[]>([]);

  function passes(card: (typeof cards)[number]): boolean {
    const { type, cost, opportunity, show } = filter;
    const names = Object.values(bench.entry("cards", card.id)!.name);
    return (
      folded([...names, ...card.keyword_names, ...card.text].join(" ")).includes(
        folded(search.trim()),
      ) &&
      (!type || card.type === type) &&
      (!cost || card.cost === +cost) &&
      (!opportunity || card.opportunities.includes(+opportunity)) &&
      (show !== "held" || card.id in value.deck) &&
      (show !== "favoured" || fit(card) > 0)
    );
  }

  const shown = $derived(
    cards
      .filter(passes)
      .sort(
        (a, b) =>
          fit(b) - fit(a) || types.indexOf(a.type) - types.indexOf(b.type) || a.cost - b.cost,
      ),
  );
  const costs = $derived([...new Set(cards.map(({ cost }) => String(cost)))].sort());

  function set(id: string, copies: number) {
    if (copies) value.deck[id] = copies;
    else delete value.deck[id];
  }

  async function exportList() {
    const response = await send("deck/write", bench.pack.document, { cards: value.deck });
    download(`${slug(local(value.name))}.txt`, await response.text());
  }
</script>

<div class="builder">
  <aside class="panel stack" aria-label={label("deck")}>
    <div class="row">
      <Button small icon="upload" onclick={() => (importing = true)}>{t("workshop-import")}</Button>
      <Button small icon="download" onclick={() => exportList().catch(report)}>
        {t("workshop-export")}
      </Button>
      <Button small icon="trash" label={t("workshop-clear")} onclick={() => (value.deck = {})} />
    </div>
    <Problems problems={notes} notes />
    <DeckFigures {cards} deck={value.deck} {fit} />
    <Leanings arts={value.arts} />
  </aside>

  <div class="stack">
    <input
      type="search"
      bind:value={search}
      placeholder={t("workshop-search")}
      aria-label={t("workshop-search")}
    />
    <Grid narrowest={8}>
      <Select
        label={t("workshop-show")}
        none={t("workshop-any")}
        options={["held", "favoured"].map((value) => ({
          value,
          label: t("workshop-show-only", { value }),
        }))}
        bind:value={filter.show}
      />
      <Select
        label={label("type")}
        none={t("workshop-any")}
        options={terms("type", types)}
        bind:value={filter.type}
      />
      <Select
        label={label("cost")}
        none={t("workshop-any")}
        options={costs.map((value) => ({ value, label: value }))}
        bind:value={filter.cost}
      />
      <Select
        label={label("opportunities")}
        none={t("workshop-any")}
        options={OPPORTUNITIES.map((number) => ({
          value: `${number}`,
          label: t("workshop-opportunity", { number }),
        }))}
        bind:value={filter.opportunity}
      />
    </Grid>
    <ul class="plain stack">
      {#each shown as card (card.id)}
        <DeckRow
          {card}
          {most}
          fit={fit(card)}
          copies={value.deck[card.id] ?? 0}
          onchange={(copies) => set(card.id, copies)}
          onlook={() => (looking = card.id)}
        />
      {:else}
        <li class="muted">{t("workshop-none-found")}</li>
      {/each}
    </ul>
  </div>
</div>

{#if importing}
  <DeckImport
    ondeck={(deck, told) => ([value.deck, notes] = [deck, told])}
    onclose={() => (importing = false)}
  />
{/if}
{#if looking}
  <Dialog title={bench.nameOf("cards", looking)} onclose={() => (looking = undefined)}>
    <CardPreview section="cards" id={looking} pack={bench.pack} />
  </Dialog>
{/if}

<style>
  .builder {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1.25rem;
    align-items: start;
  }

  ul {
    --gap: 0.3rem;
  }

  @media (min-width: 52rem) {
    .builder {
      grid-template-columns: 20rem minmax(0, 1fr);
    }

    aside {
      position: sticky;
      top: 1rem;
    }
  }
</style>
