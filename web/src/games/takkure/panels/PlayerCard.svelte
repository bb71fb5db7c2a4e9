<!-- A profile as it stands in this match, with its tokens and injuries. -->
<script lang="ts">
  import InForce from "$src/abilities/InForce.svelte";
  import { t } from "$src/lib/language.svelte";
  import { originOf } from "../lookup";
  import Profile from "../Profile.svelte";
  import type { Board, Catalogue, Player } from "../types";
  import Counters from "./Counters.svelte";

  let { board, catalogue, player }: { board: Board; catalogue: Catalogue; player: Player } =
    $props();
  const notes = $derived([
    ...(["injured", "out"].includes(player.status)
      ? [t("takkure-page-status", { status: player.status })]
      : []),
    ...player.injuries.map((name) => t("takkure-injury-name", { name })),
  ]);
</script>

<Profile {...originOf(catalogue, board, player)} now={player} {notes}>
  <span><Counters {player} spelt /></span>
  <InForce game="takkure" ledger={board.abilities} piece={player.id} />
</Profile>

<style>
  span {
    display: grid;
    font-size: 0.75rem;
    line-height: 1.15;
  }
</style>
