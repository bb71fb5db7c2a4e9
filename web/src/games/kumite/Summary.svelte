<!-- The judges' card: each fighter's figures, side by side. -->
<script lang="ts">
  import type { SummaryProps } from "$src/games/contract";
  import { t } from "$src/lib/language.svelte";
  import Figure from "./art/Figure.svelte";
  import Hall from "./art/Hall.svelte";
  import { lookOf, SEAT_COLOURS } from "./art/looks";
  import { floorOf } from "./art/MatArt.svelte";
  import { POSES } from "./art/poses";
  import { CALM, posesOf } from "./table/exchange";
  import { entry, type Board, type Catalogue, type GameEvent } from "./types";

  let { board, events, catalogue }: SummaryProps<Board, Catalogue, GameEvent> = $props();

  const count = (code: GameEvent["code"]) =>
    [0, 1].map(
      (seat) =>
        events.filter(
          (event) => event.code === code && "seat" in event.params && event.params.seat === seat,
        ).length,
    );
  const mat = $derived(board.mat ? entry(catalogue.mats, board.mat) : undefined);
  const rows = $derived([
    { name: t("kumite-page-stamina"), figures: board.fighters.map(({ stamina }) => stamina) },
    { name: t("kumite-page-dealt"), figures: board.fighters.map(({ dealt }) => dealt) },
    ...[
      { name: t("kumite-count-attacks"), figures: count("kumite-attacked") },
      { name: t("kumite-count-hits"), figures: count("kumite-hit") },
      { name: t("kumite-count-defences"), figures: count("kumite-defended") },
      { name: t("kumite-count-knockdowns"), figures: count("kumite-knocked-down").reverse() },
      { name: t("kumite-count-holds"), figures: count("kumite-held") },
      { name: t("kumite-count-on_fire"), figures: count("kumite-on-fire") },
    ].filter(({ figures }) => figures.some(Boolean)),
  ]);
</script>

<!-- Bare, the picture would give up its row in a short dialog, and lie over the table. -->
<div>
  <svg viewBox="-210 -112 420 122" aria-hidden="true">
    <Hall floor={floorOf(mat)} />
    {#each posesOf(board, catalogue, CALM) as pose, seat (seat)}
      <Figure
        pose={POSES[pose]}
        colour={SEAT_COLOURS[seat]}
        look={lookOf(board.fighters[seat].id)}
        mirrored={seat === 1}
      />
    {/each}
  </svg>
</div>
<table class="small">
  <caption class="muted">
    {[mat?.name, board.round && `${t("kumite-page-round")} ${board.round}`]
      .filter(Boolean)
      .join(" · ")}
  </caption>
  <thead>
    <tr>
      <td></td>
      {#each board.fighters as { id }, seat (seat)}
        <th scope="col" class="seat-{seat}">{entry(catalogue.sides, id).name}</th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as { name, figures } (name)}
      <tr>
        <th scope="row">{name}</th>
        {#each figures as figure, seat (seat)}<td class={{ more: figure > figures[1 - seat] }}>
            {figure}
          </td>{/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  svg {
    display: block;
    border-radius: var(--radius);
  }

  th,
  td {
    padding-block: 0.15rem;
    font-weight: 400;
  }

  td,
  thead th {
    text-align: center;
  }

  thead th,
  .more {
    color: var(--seat, inherit);
    font-weight: 700;
  }
</style>
