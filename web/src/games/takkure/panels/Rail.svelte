<!-- One team's four players, beside the pitch. -->
<script lang="ts">
  import { t } from "$src/lib/language.svelte";
  import Portrait from "../art/Portrait.svelte";
  import { originOf } from "../lookup";
  import type { Board, Catalogue } from "../types";
  import Counters from "./Counters.svelte";

  interface Props {
    board: Board;
    catalogue: Catalogue;
    seat: number;
    inspect: (player?: string) => void;
    onteams: () => void;
  }

  let { board, catalogue, seat, inspect, onteams }: Props = $props();
  const players = $derived(board.players.filter((player) => player.seat === seat));
</script>

<button type="button" class="seat-{seat}" onclick={onteams}>
  <span class="sr-only">{t("takkure-page-teams")}</span>
  {#each board.teams[seat].lined_up ? players : [] as player (player.id)}
    {const { side, profile } = $derived(originOf(catalogue, board, player))}
    {const off = $derived(player.status === "injured" || player.status === "out")}
    <span
      class={["player", { off, carrier: board.ball.holder === player.id }]}
      role="presentation"
      onpointerenter={() => inspect(player.id)}
      onpointerleave={() => inspect()}
    >
      <span class="face"><Portrait id={profile.id} position={player.position} {side} /></span>
      <b class="clip">{profile.name}</b>
      <span class="counters">
        {#if off}{t("takkure-page-status", { status: player.status })}{:else}<Counters
            {player}
          />{/if}
      </span>
    </span>
  {/each}
</button>

<style>
  button {
    display: grid;
    flex: none;
    grid-template: repeat(4, minmax(0, 108px)) / minmax(0, 1fr);
    gap: 6px;
    align-content: center;
    width: 76px;
    padding: 8px 4px;
    border: 0;
    outline-offset: -3px;
    background: none;
    font-size: 0.75rem;
    line-height: 1.25;
  }

  .seat-1 {
    order: 2;
  }

  .player {
    display: grid;
    grid-template: minmax(0, 1fr) auto auto / minmax(0, 1fr);
    overflow: hidden;
    border: 1px solid var(--line);
    border-top: 2px solid var(--seat);
    border-radius: 0 0 8px 8px;
    background: var(--surface);
  }

  .carrier {
    border-color: var(--gold);
  }

  .off .face {
    filter: grayscale(1) brightness(0.6);
  }

  b {
    padding-top: 2px;
  }

  .counters {
    display: flex;
    flex-wrap: wrap;
    gap: 0 3px;
    justify-content: center;
    min-height: 18px;
    color: var(--bad);
  }
</style>
