<!-- A fighter's decks as tiles, each with how it differs from his first (K5). -->
<script lang="ts">
  import { signed, t } from "$src/lib/language.svelte";
  import { useSay } from "$src/lib/naming";
  import { usePictures } from "$src/packs/pictures";
  import { Button, Dialog } from "$src/ui";
  import DeckList from "./DeckList.svelte";
  import { entry, type Board, type Catalogue, type DeckEntry } from "./types";

  interface Props {
    board: Board;
    catalogue: Catalogue;
    seat: number;
    decks: DeckEntry[];
    chosen?: string;
    hinted?: string;
    onpick: (id: string) => void;
  }

  let { board, catalogue, seat, decks, chosen, hinted, onpick }: Props = $props();
  let viewed = $state.raw<Pick<DeckEntry, "name" | "cards"> | null>(null);
  const say = useSay();
  const pictureOf = usePictures();

  const first = $derived(entry(catalogue.decks, board.fighters[seat].id));
  const mat = $derived(entry(catalogue.mats, board.mat));
  const home = $derived(board.fighters[0]);

  function changes(deck: DeckEntry) {
    const copies = ({ cards }: DeckEntry, id: string) => (Object.hasOwn(cards, id) ? cards[id] : 0);
    return catalogue.cards
      .map(({ id, name }) => ({ id, name, change: copies(deck, id) - copies(first, id) }))
      .filter(({ change }) => change)
      .sort((one, other) => other.change - one.change);
  }
</script>

<p class="mat-text">{mat.text.join(" ")}</p>
{#each decks as deck (deck.id)}
  {const picture = $derived(pictureOf("decks", deck.id))}
  <div class="deck">
    {#if picture}<img src={picture} alt="" />{/if}
    <button
      type="button"
      class={["pick grow", { hinted: deck.id === hinted }]}
      aria-pressed={deck.id === chosen}
      onclick={() => onpick(deck.id)}
    >
      <b>{deck.name}</b>
      <span class="changes">
        {#each changes(deck) as { id, name, change } (id)}
          <span class={{ more: change > 0 }}>{signed(change)} {name}</span>
        {:else}
          {t("kumite-page-first-deck-text")}
        {/each}
      </span>
    </button>
    <Button
      icon="cards"
      label={t("kumite-page-see-named-deck", { name: deck.name })}
      onclick={() => (viewed = deck)}
    />
  </div>
{/each}
<!-- Home has already chosen, and deck lists are public (K7). -->
{#if seat === 1}
  <Button
    onclick={() => (viewed = { name: entry(catalogue.sides, home.id).name, cards: home.deck_list })}
  >
    {say("kumite-page-see-rivals-deck", { seat: 0 })}
  </Button>
{/if}

{#if viewed}
  <Dialog title={viewed.name} wide onclose={() => (viewed = null)}>
    <DeckList {catalogue} copies={viewed.cards} />
  </Dialog>
{/if}

<style>
  .mat-text {
    color: var(--hall-ink);
  }

  .deck {
    display: flex;
    gap: 0.4rem;
  }

  img {
    width: 3.5rem;
    border-radius: var(--radius);
    object-fit: cover;
  }

  .pick {
    display: grid;
    gap: 0.25rem;
    padding: 0.6rem 0.75rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    color: var(--ink);
    text-align: left;
  }

  .pick:hover {
    border-color: var(--accent);
  }

  [aria-pressed="true"] {
    background: var(--accent-soft);
    box-shadow: inset 0 0 0 2px var(--accent);
  }

  .changes {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.8em;
    color: var(--muted);
    font-size: 0.85rem;
  }

  .more {
    color: var(--ink);
    font-weight: 600;
  }
</style>
