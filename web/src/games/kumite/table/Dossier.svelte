<!-- All that is public about a fighter: pools, arts, conditions, discards and deck list. -->
<script lang="ts">
  import InForce from "$src/abilities/InForce.svelte";
  import { t } from "$src/lib/language.svelte";
  import { Dialog, RuleLink, Segmented } from "$src/ui";
  import DeckList from "../DeckList.svelte";
  import Pools from "../Pools.svelte";
  import { entry, type Board, type Catalogue } from "../types";

  interface Props {
    board: Board;
    catalogue: Catalogue;
    seat: number;
    onclose: () => void;
  }

  let { board, catalogue, seat, onclose }: Props = $props();
  let pile = $derived(board.fighters[seat].shown?.length ? "shown" : "discards");

  const fighter = $derived(board.fighters[seat]);
  const side = $derived(entry(catalogue.sides, fighter.id));
  const shown = $derived(fighter.shown ?? []);
  const notes = $derived([
    ...side.arts.map((id) => ({ ...entry(catalogue.arts, id), rule: "K4" })),
    ...side.traits.map((id) => ({ ...entry(catalogue.traits, id), rule: "K23" })),
    ...fighter.conditions.map(({ id, rule, pending }) => ({
      name: t(`kumite-condition-${id}`),
      text: [t(`kumite-condition-${id}-text`), pending ? t("kumite-page-next-round") : ""],
      rule,
    })),
    ...(board.mat ? [{ ...entry(catalogue.mats, board.mat), rule: "K31" }] : []),
  ]);
  const copies = $derived.by(() => {
    if (pile === "deck") return fighter.deck_list;
    const cards = pile === "shown" ? shown : fighter.discards;
    const count = (id: string) => cards.filter((each) => each === id).length;
    return Object.fromEntries(cards.map((id) => [id, count(id)]));
  });
</script>

<Dialog title={side.name} wide {onclose}>
  <Pools pools={fighter.pools} usual={side.pools} />
  <p class="small">{t("kumite-page-standing", { ...fighter })}</p>
  {#each notes as { name, text, rule }, index (index)}
    <p class="row small">
      <span class="grow"><b>{name}.</b> {text.join(" ")}</span><RuleLink {rule} />
    </p>
  {/each}
  <InForce game="kumite" ledger={board.abilities} piece={seat ? "away" : "home"} />
  <Segmented
    label={t("kumite-page-cards")}
    hideLabel
    options={[
      ...(shown.length
        ? [{ value: "shown", label: t("kumite-page-shown", { count: shown.length }) }]
        : []),
      { value: "discards", label: t("kumite-page-discards", { count: fighter.discards.length }) },
      { value: "deck", label: t("kumite-page-deck-list") },
    ]}
    bind:value={pile}
  />
  <DeckList {catalogue} {copies} />
</Dialog>
