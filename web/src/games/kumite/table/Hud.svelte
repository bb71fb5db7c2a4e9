<!-- The two corners, with the round and the turn's three opportunities between them. -->
<script lang="ts">
  import { t } from "$src/lib/language.svelte";
  import { useSay } from "$src/lib/naming";
  import { Icon } from "$src/ui";
  import type { Board, Catalogue, GameEvent } from "../types";
  import Corner from "./Corner.svelte";
  import Dossier from "./Dossier.svelte";

  interface Props {
    board: Board;
    catalogue: Catalogue;
    players: string[];
    event: GameEvent | null;
  }

  let { board, catalogue, players, event }: Props = $props();
  let inspected = $state<number | null>(null);
  const { round, rounds } = $derived(board);
  const say = useSay();

  function inForce(piece: string): string[] {
    type Held = { piece: string; ability?: string; clause?: string }[];
    const { marks = [], grants = [] } = (board.abilities ?? {}) as Record<string, Held | undefined>;
    const keys = [...marks, ...grants]
      .filter((each) => each.piece === piece)
      .map(({ ability, clause }) => ability ?? clause?.split(".", 2).join("."));
    return [...new Set(keys.map((ability) => say("ability-modifier", { ability })))];
  }
</script>

{#snippet corner(seat: number)}
  <Corner
    {seat}
    {catalogue}
    fighter={board.fighters[seat]}
    player={players[seat]}
    inForce={inForce(seat ? "away" : "home")}
    active={board.phase === "turn" && board.active === seat && !board.ending}
    struck={event?.code === "kumite-damaged" && event.params.seat === seat}
    oninspect={() => (inspected = seat)}
  />
{/snippet}

<div class="hud">
  {@render corner(0)}
  <div class="clock">
    <span class="word">{t("kumite-page-round")}</span>
    <span><b>{round || "–"}</b>/{rounds}</span>
    <span class="opportunities">
      {#each board.opportunities as state, index (index)}
        {const label = $derived(t("kumite-page-opportunity", { number: index + 1, state }))}
        <span class={state} role="img" aria-label={label} title={label}>
          {#if state === "hit" || state === "miss"}
            <Icon name={state === "hit" ? "check" : "close"} size={15} />
          {:else}{index + 1}{/if}
        </span>
      {/each}
    </span>
  </div>
  {@render corner(1)}
</div>

{#if inspected !== null}
  <Dossier {board} {catalogue} seat={inspected} onclose={() => (inspected = null)} />
{/if}

<style>
  .hud {
    display: grid;
    grid-area: hud;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    gap: calc(var(--gutter) * 1.5);
    height: var(--hud);
    container-type: inline-size;
    color: var(--hall-ink);
  }

  .clock {
    display: grid;
    place-content: center;
    justify-items: center;
    color: var(--hall-muted);
    font-size: 0.75rem;
    line-height: 1.1;
  }

  .word {
    text-transform: uppercase;
  }

  b {
    color: var(--hall-ink);
    font: italic 800 1.6rem/1.05 var(--font);
  }

  .opportunities {
    display: flex;
    gap: 3px;
    margin-top: 2px;
  }

  .opportunities > span {
    display: grid;
    place-items: center;
    width: clamp(20px, 2.8cqw, 26px);
    aspect-ratio: 1;
    border: 1px solid #77738a;
    border-radius: 22%;
    font-weight: 700;
  }

  .opportunities > .next {
    border-color: #fff;
    background: #fff;
    color: var(--hall);
    box-shadow: 0 0 8px #fff9;
  }

  .opportunities > .hit {
    border-color: var(--gold);
    background: var(--gold);
    color: var(--hall);
  }

  .miss {
    background: #45424f;
  }
</style>
