<!-- What the event on show looks like: dice over a player, a hit, a card, or a shout. -->
<script lang="ts">
  import { useSay } from "$src/lib/naming";
  import { Die } from "$src/ui";
  import Glyph from "../art/Glyph.svelte";
  import Card from "../Card.svelte";
  import { cardOf, playerOf, sideOf } from "../lookup";
  import { mark } from "../pace";
  import type { Board, Catalogue, EventCode, GameEvent } from "../types";
  import type { Camera } from "./camera";

  interface Props {
    event: GameEvent;
    board: Board;
    catalogue: Catalogue;
    camera: Camera;
    beat: number;
  }

  let { event, board, catalogue, camera, beat }: Props = $props();
  const say = useSay();

  const HITS: Partial<Record<EventCode, string>> = {
    "takkure-tackled": "tackle",
    "takkure-charged": "tackle",
    "takkure-fell": "down",
    "takkure-bruised": "bruise",
    "takkure-dodged": "dodge",
    "takkure-stole": "steal",
    "takkure-fatigue-gained": "fatigue",
  };
  const SHOUTS: EventCode[] = [
    "takkure-try",
    "takkure-no-try",
    "takkure-turnover",
    "takkure-stalled",
    "takkure-half-time",
    "takkure-injured",
  ];

  const { code, params } = $derived(event);
  const hit = $derived(HITS[code]);
  const player = $derived(playerOf(board, hit === "tackle" ? params.rival_player : params.player));
</script>

<div class="effects" style:--beat="{beat}ms" aria-hidden="true">
  {#if player?.at && (code === "takkure-test" || hit)}
    <div class="here" style:translate={camera.place(player.at)}>
      {#if event.code === "takkure-test"}
        <span class="dice">
          {#each event.params.dice as face, index (index)}
            <Die
              sides={12}
              {face}
              seat={player.seat}
              mark={mark(event, face)}
              roll={beat}
              size={26}
            />
          {/each}
          ≤ {params.target}
        </span>
      {:else if hit}
        <span class="wave"></span>
        <span class="hit"><Glyph name={hit} size="46px" /></span>
      {/if}
    </div>
  {:else if SHOUTS.includes(code)}
    {const what = $derived(code.replace("takkure-", ""))}
    <p class="shout seat-{params.seat ?? -1}">{say("takkure-page-shout", { what })}</p>
  {:else if code === "takkure-card-played" || code === "takkure-play-shown"}
    {const card = $derived(cardOf(catalogue, String(params.card ?? params.play)))}
    <div class="shown"><Card {card} colour={sideOf(catalogue, card.team)?.colour} /></div>
  {/if}
</div>

<style>
  .effects {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    pointer-events: none;
  }

  .here {
    position: absolute;
    top: 0;
    left: 0;
  }

  .here > * {
    position: absolute;
    display: flex;
    translate: -50% -50%;
  }

  .dice {
    top: -34px;
    gap: 4px;
    align-items: center;
    padding: 3px 8px 3px 4px;
    border-radius: 18px;
    background: #070a19e6;
    font-weight: 700;
    white-space: nowrap;
  }

  .wave {
    width: 110px;
    height: 110px;
    border: 4px solid #fff;
    border-radius: 50%;
    opacity: 0;
    animation: wave var(--beat) ease-out;
  }

  .hit {
    color: var(--gold);
    animation: pop calc(var(--beat) / 2) ease-out;
  }

  .shout {
    width: 100%;
    padding: 0.25em;
    background: linear-gradient(90deg, #0000, #070a19 25% 75%, #0000);
    color: #fff;
    font-size: clamp(1.8rem, 7cqw, 4rem);
    font-style: italic;
    font-weight: 900;
    line-height: 1.1;
    text-align: center;
    text-shadow:
      3px 3px 0 var(--seat),
      0 0 28px var(--seat);
    text-transform: uppercase;
  }

  .shown {
    width: min(190px, 38cqh);
  }

  .shout,
  .shown {
    position: sticky;
    inset-block: 10%;
    animation: pop calc(var(--beat) / 2) ease-out;
  }

  @keyframes wave {
    from {
      opacity: 1;
      scale: 0.2;
    }
  }

  @keyframes pop {
    from {
      opacity: 0;
      scale: 1.8;
    }
  }
</style>
