<script lang="ts">
  import { download } from "$src/lib/download";
  import { t } from "$src/lib/language.svelte";
  import { report } from "$src/lib/overlay.svelte";
  import { Button, Dialog } from "$src/ui";
  import { send, type Problem } from "$src/workshop/api";
  import { useEditor } from "$src/workshop/editor.svelte";
  import Grid from "$src/workshop/fields/Grid.svelte";
  import Select from "$src/workshop/fields/Select.svelte";
  import Problems from "$src/workshop/Problems.svelte";
  import { folded, slug } from "$src/workshop/words";
  import { label, terms } from "./vocabulary";
  import { leanings } from "./budget";
  import CardPreview from "./CardPreview.svelte";
  import { catalogueOf } from "./catalogue";
  import DeckFigures from "./DeckFigures.svelte";
  import DeckImport from "./DeckImport.svelte";
  import DeckRow from "./DeckRow.svelte";
  import { OPPORTUNITIES, type Deck } from "./entries";
  import Leanings from "./Leanings.svelte";

  interface Props {
    deck: Deck;
    /** Those of the fighter who will play it. */
    arts: string[];
    /** For the exported file. */
    name: string;
  }

  let { deck = $bindable(), arts, name }: Props = $props();
  const editor = useEditor();

  const { cards, most_copies: most } = $derived(catalogueOf(editor.pack));
  const { favours, disfavours } = $derived(leanings(arts, editor.pack.data.arts));
  const fit = ({ type }: { type: string }) => +favours.includes(type) - +disfavours.includes(type);
  const types = editor.choices("cards.*.type");

  let search = $state("");
  let filter = $state<Record<string, string | undefined>>({});
  let importing = $state(false);
  let looking = $state<string>();
  let notes = $state.raw<Problem[]>([]);

  function passes(card: (typeof cards)[number]): boolean {
    const { type, cost, opportunity, show } = filter;
    const names = Object.values(editor.entry("cards", card.id)!.name);
    return (
      folded([...names, ...card.keyword_names, ...card.text].join(" ")).includes(
        folded(search.trim()),
      ) &&
      (!type || card.type === type) &&
      (!cost || card.cost === +cost) &&
      (!opportunity || card.opportunities.includes(+opportunity)) &&
      (show !== "held" || card.id in deck) &&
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
    if (copies) deck[id] = copies;
    else delete deck[id];
  }

  async function exportList() {
    const response = await send("deck/write", editor.pack.document, { cards: deck });
    download(`${slug(name)}.txt`, await response.text());
  }
</script>

<div class="builder">
  <aside class="panel stack" aria-label={label("deck")}>
    <div class="row">
      <Button small icon="upload" onclick={() => (importing = true)}>{t("workshop-import")}</Button>
      <Button small icon="download" onclick={() => exportList().catch(report)}>
        {t("workshop-export")}
      </Button>
      <Button small icon="trash" label={t("workshop-clear")} onclick={() => (deck = {})} />
    </div>
    <Problems problems={notes} notes />
    <DeckFigures {cards} {deck} {fit} />
    <Leanings {arts} />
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
        label={t("kumite-workshop-show")}
        none={t("kumite-workshop-any")}
        options={["held", "favoured"].map((value) => ({
          value,
          label: t("kumite-workshop-show-only", { value }),
        }))}
        bind:value={filter.show}
      />
      <Select
        label={label("type")}
        none={t("kumite-workshop-any")}
        options={terms("type", types)}
        bind:value={filter.type}
      />
      <Select
        label={label("cost")}
        none={t("kumite-workshop-any")}
        options={costs.map((value) => ({ value, label: value }))}
        bind:value={filter.cost}
      />
      <Select
        label={label("opportunities")}
        none={t("kumite-workshop-any")}
        options={OPPORTUNITIES.map((number) => ({
          value: `${number}`,
          label: t("kumite-workshop-opportunity", { number }),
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
          copies={deck[card.id] ?? 0}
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
    ondeck={(read, told) => ([deck, notes] = [read, told])}
    onclose={() => (importing = false)}
  />
{/if}
{#if looking}
  <Dialog title={editor.nameOf("cards", looking)} onclose={() => (looking = undefined)}>
    <CardPreview section="cards" id={looking} pack={editor.pack} />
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
