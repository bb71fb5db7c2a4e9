<!-- The match in figures, and who scored. -->
<script lang="ts">
  import type { SummaryProps } from "$src/games/contract";
  import { t } from "$src/lib/language.svelte";
  import { SeatMark } from "$src/ui";
  import { originOf, playerOf, sideOf } from "./lookup";
  import type { Board, Catalogue, EventCode, GameEvent } from "./types";

  let { board, events, catalogue }: SummaryProps<Board, Catalogue, GameEvent> = $props();

  const COUNTS = {
    tries: "takkure-try",
    completed_passes: "takkure-received",
    tackles: "takkure-tackled",
    steals: "takkure-stole",
    dodges: "takkure-dodged",
    charges: "takkure-charged",
    set_plays: "takkure-play-shown",
    injuries: "takkure-injured",
  } satisfies Record<string, EventCode>;

  const by = (seat: number, wanted: EventCode) =>
    events.filter(
      ({ code, params }) =>
        code === wanted && (params.seat ?? playerOf(board, params.player)?.seat) === seat,
    );

  function scorers(seat: number): string {
    const tries = by(seat, COUNTS.tries);
    const names = board.players.flatMap((player) => {
      const count = tries.filter(({ params }) => params.player === player.id).length;
      const { name } = originOf(catalogue, board, player).profile;
      return count ? [count > 1 ? `${name} ×${count}` : name] : [];
    });
    return names.join(", ");
  }
</script>

{#snippet team(seat: number)}
  <th scope="col">
    <SeatMark {seat} />
    {sideOf(catalogue, board.teams[seat].id)?.name}
    <strong>{board.teams[seat].score}</strong>
    <span class="muted">{scorers(seat)}</span>
  </th>
{/snippet}

<table class="small">
  <thead><tr>{@render team(0)}<td></td>{@render team(1)}</tr></thead>
  <tbody>
    {#each Object.entries(COUNTS) as [name, code] (name)}
      <tr>
        <td>{by(0, code).length}</td>
        <th scope="row">{t(`takkure-count-${name}`)}</th>
        <td>{by(1, code).length}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    table-layout: fixed;
  }

  th,
  td {
    padding: 0.25rem 0;
    text-align: center;
    vertical-align: top;
  }

  thead td {
    width: 40%;
  }

  strong {
    display: block;
    font-size: 2.2rem;
    line-height: 1.1;
  }

  tbody th,
  span {
    font-weight: 400;
  }

  td {
    font-weight: 700;
  }
</style>
