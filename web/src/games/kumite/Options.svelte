<!-- The mat, if the players agree on one (K5), and each fighter's deck. -->
<script lang="ts">
  import type { OptionsProps } from "$src/games/contract";
  import { t } from "$src/lib/language.svelte";
  import { Button, Dialog, SeatMark } from "$src/ui";
  import DeckList from "./DeckList.svelte";
  import MatPicker from "./MatPicker.svelte";
  import { entry, type Catalogue } from "./types";

  type Decks = Record<string, Record<string, number> | undefined>;

  let { catalogue, sides, seats, host, options = $bindable() }: OptionsProps<Catalogue> = $props();
  let viewed = $state<string | null>(null);

  const SEATS = ["home", "away"];
  const decks = $derived((options.decks ?? {}) as Decks);
  /** The fighter whose deck each seat has borrowed. */
  const lenders = $derived(
    SEATS.map(
      (seat) =>
        catalogue.sides.find(({ deck }) => JSON.stringify(deck) === JSON.stringify(decks[seat]))
          ?.id ?? "",
    ),
  );

  function borrow(seat: string, lender: string) {
    const deck = lender ? entry(catalogue.sides, lender).deck : undefined;
    options = { ...options, decks: { ...decks, [seat]: deck } };
  }
</script>

<div class="stack">
  {#if host && catalogue.agreed_mat}
    <fieldset>
      <legend>{t("kumite-page-mat")}</legend>
      <MatPicker
        mats={catalogue.mats}
        chosen={options.mat}
        onpick={(mat) => (options = { ...options, mat })}
      >
        {#snippet open()}<b>{t("kumite-page-roll-mat")}</b>
          {t("kumite-page-roll-mat-text")}{/snippet}
      </MatPicker>
    </fieldset>
  {/if}
  <div class="decks">
    {#each seats as index (index)}
      {const owner = $derived(lenders[index] || sides[index])}
      <div class="deck">
        <label class="field grow">
          <span><SeatMark seat={index} /> {t("kumite-page-deck-of-seat", { index })}</span>
          <select
            value={lenders[index]}
            onchange={({ currentTarget }) => borrow(SEATS[index], currentTarget.value)}
          >
            <option value="">{t("kumite-page-own-deck")}</option>
            {#each catalogue.sides as { id, name } (id)}
              <option value={id}>{t("kumite-page-deck-of", { name })}</option>
            {/each}
          </select>
        </label>
        <Button
          icon="cards"
          label={t("kumite-page-see-deck")}
          disabled={!owner}
          onclick={() => (viewed = owner)}
        />
      </div>
    {/each}
  </div>
  {#if host}<Button small kind="quiet" href="#/workshop">{t("kumite-page-build-deck")}</Button>{/if}
</div>

{#if viewed}
  {const { name, deck } = $derived(entry(catalogue.sides, viewed))}
  <Dialog title={t("kumite-page-deck-of", { name })} wide onclose={() => (viewed = null)}>
    <DeckList {catalogue} copies={deck} />
  </Dialog>
{/if}

<style>
  .decks {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 16rem), 1fr));
    gap: 0.75rem;
  }

  .deck {
    display: flex;
    gap: 0.4rem;
    align-items: end;
  }
</style>
