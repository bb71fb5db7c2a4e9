<!-- All that is public about both teams. -->
<script lang="ts">
  import { t } from "$src/lib/language.svelte";
  import { SeatMark } from "$src/ui";
  import { cardOf, sideOf } from "../lookup";
  import type { Board, Catalogue } from "../types";
  import Legend from "./Legend.svelte";
  import PlayerCard from "./PlayerCard.svelte";

  let { board, catalogue }: { board: Board; catalogue: Catalogue } = $props();
</script>

<Legend />
<div class="teams">
  {#each board.teams as team, seat (seat)}
    {const side = $derived(sideOf(catalogue, team.id)!)}
    {const gone = $derived([...team.discards, ...team.used_plays])}
    <section class="stack small">
      <h3><SeatMark {seat} /> {side.name}</h3>
      <p><b>{side.ability_name}.</b> {side.ability_text}</p>
      {#each board.players.filter((one) => one.seat === seat && team.lined_up) as player (player.id)}
        <PlayerCard {board} {catalogue} {player} />
      {/each}
      <p>{t("takkure-page-holding", { hand: team.hand, deck: team.deck, count: team.plays })}</p>
      {#if team.known?.length}<h4>{t("takkure-page-known")}</h4>{/if}
      {#each (team.known ?? []).map((id) => cardOf(catalogue, id)) as card, index (index)}
        <p><b>{card.name}.</b> {card.text}</p>
      {/each}
      {#if gone.length}<h4>{t("takkure-page-played")}</h4>{/if}
      {#each gone.map((id) => cardOf(catalogue, id)) as card, index (index)}
        <p><b>{card.name}.</b> {card.text}</p>
      {/each}
    </section>
  {/each}
</div>

<style>
  .teams {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(17rem, 1fr));
    gap: 1.25rem;
    --gap: 0.4rem;
  }
</style>
