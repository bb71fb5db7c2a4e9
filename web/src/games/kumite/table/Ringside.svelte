<!-- The fight from the side: the technique in hand, the cards on the table, and the dice. -->
<script lang="ts">
  import { cubicOut } from "svelte/easing";
  import { Tween } from "svelte/motion";
  import { fly } from "svelte/transition";
  import { t } from "$src/lib/language.svelte";
  import { Die, Icon } from "$src/ui";
  import Figure from "../art/Figure.svelte";
  import Hall from "../art/Hall.svelte";
  import { burst, lookOf, SEAT_COLOURS } from "../art/looks";
  import { floorOf } from "../art/MatArt.svelte";
  import { POSES } from "../art/poses";
  import Card from "../Card.svelte";
  import { mark } from "../pace";
  import { entry, type Board, type CardEntry, type Catalogue, type GameEvent } from "../types";
  import { posesOf, type Exchange } from "./exchange";

  interface Props {
    board: Board;
    catalogue: Catalogue;
    event: GameEvent | null;
    exchange: Exchange;
    beat: number;
    seat: number;
    /** A word on how to answer. */
    advice: string;
    trying?: CardEntry;
  }

  let { board, catalogue, event, exchange, beat, seat, advice, trying }: Props = $props();

  const mat = $derived(board.mat ? entry(catalogue.mats, board.mat) : undefined);
  const poses = $derived(
    posesOf(board, catalogue, exchange, trying && { seat, card: trying }).join(),
  );
  const joints = Tween.of(() => poses.split(",").map((pose) => POSES[pose as keyof typeof POSES]), {
    duration: () => beat * 0.4,
    easing: cubicOut,
  });
  const plays = $derived([board.attack, board.defence].filter((play) => play !== null));
  const fiery = $derived(
    board.fighters.some(({ conditions }) => conditions.some(({ id }) => id === "on-fire")),
  );
  const apart = $derived.by(() => {
    const [home, away] = board.fighters;
    const squares = Math.max(Math.abs(home.x - away.x), Math.abs(home.y - away.y));
    return exchange.outcome ? 0 : Math.min(squares - 1, 3) * 7;
  });
  /** Whoever acts is drawn in front. */
  const order = $derived((board.holder < 0 ? board.active : board.holder) ? [0, 1] : [1, 0]);
</script>

<div class={["ringside", { busy: plays.length }]}>
  <svg viewBox="-92 -112 184 128" preserveAspectRatio="xMidYMax meet" aria-hidden="true">
    <Hall floor={floorOf(mat)} {fiery} />
    {#each order as seat (seat)}
      {const pose = $derived(joints.current[seat])}
      <g style:translate="{seat ? apart : -apart}px">
        <ellipse cx={pose[4] * (seat ? -1 : 1)} rx="30" ry="3.5" opacity=".25" />
        <Figure
          {pose}
          colour={SEAT_COLOURS[seat]}
          look={lookOf(board.fighters[seat].id)}
          mirrored={seat === 1}
        />
      </g>
    {/each}
    {#if event?.code === "kumite-hit"}
      {const [x, y] = $derived(joints.target[1 - board.active].slice(2))}
      <path
        d={burst(8, 15, 6)}
        transform="translate({(x + 5) * (board.active ? 1 : -1)} {-y - 3})"
        fill="#fff"
        stroke="#e23b22"
        stroke-width="1.5"
      />
    {/if}
  </svg>

  {#each plays as play (`${play.seat}${play.card}`)}
    <div
      class={["played", { away: play.seat }]}
      in:fly={{ x: play.seat ? 120 : -120, y: 40, duration: beat * 0.7 }}
    >
      <Card card={entry(catalogue.cards, play.card)} />
    </div>
  {/each}

  {#each exchange.rolls as { roll, reroll, total }, seat (seat)}
    {#if roll}
      <div class={["roll", { away: seat }]} aria-hidden="true">
        <span>
          {t(`kumite-attribute-${roll.params.roll}`)}
          <b>{total ?? reroll?.params.total ?? roll.params.successes}</b><Icon
            name="check"
            size={14}
          />
        </span>
        {#key roll}
          {const faces = $derived(roll.params.dice)}
          {const replaced = $derived(faces.indexOf(reroll?.params.replaced ?? 0))}
          <span class="dice">
            {#each faces.map( (face, index) => (reroll && index === replaced ? reroll.params.dice[0] : face) ) as face, index (`${index}${face}`)}
              <Die sides={6} {face} {seat} size={19} mark={mark(roll, face)} roll={beat} />
            {/each}
          </span>
        {/key}
      </div>
    {/if}
  {/each}

  {#if advice && !trying}<p class="advice">{advice}</p>{/if}
  {#if mat && !plays.length}<p class="venue"><b>{mat.name}.</b> {mat.text.join(" ")}</p>{/if}
</div>

<style>
  .ringside {
    position: relative;
    flex: 1;
    min-height: 0;
    overflow: hidden;
    container-type: size;
    color: #fff;
    font-size: 0.8rem;
    line-height: 1.2;
  }

  .ringside > svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
    transform-origin: 50% 88%;
  }

  svg,
  g {
    transition:
      translate calc(var(--beat) * 0.5),
      scale calc(var(--beat) * 0.5);
  }

  .played {
    position: absolute;
    top: 6px;
    left: 8px;
    width: min(27cqw, 64cqh);
    filter: drop-shadow(0 2px 4px #000a);
    rotate: -3deg;
  }

  .roll {
    position: absolute;
    bottom: 4px;
    left: 4px;
    display: grid;
    gap: 2px;
    max-width: 48%;
    padding: 3px 6px 5px;
    border-radius: 6px;
    background: var(--surface);
    color: var(--ink);
  }

  .away {
    right: 4px;
    left: auto;
    text-align: right;
  }

  .played.away {
    right: 8px;
    rotate: 3deg;
  }

  .roll b {
    font-size: 1.05rem;
  }

  .dice {
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
  }

  p {
    position: absolute;
    inset-inline: 0;
    padding: 0.35rem 0.6rem;
    background: #17161dd9;
    text-align: center;
  }

  .venue {
    bottom: 0;
    display: none;
    font-size: 0.75rem;
  }

  @container (height > 260px) {
    .venue {
      display: block;
    }

    .ringside:has(.roll) .venue {
      display: none;
    }

    .ringside > svg {
      height: calc(100% - 26px);
    }

    .busy > svg {
      scale: 0.8;
    }

    .ringside:has(.advice) .played {
      top: 44px;
    }
  }

  /* A card this small cannot be read, and the line above the board names it. */
  @container (height < 110px) {
    .played {
      display: none;
    }
  }

  /* In a shallow strip the words stand beside the fighters, not over them. */
  @container (height <= 200px) {
    .advice {
      inset: 0 32% 0 0;
      align-content: safe center;
      padding-block: 0;
      background: var(--surface);
      color: var(--ink);
      font-size: 0.75rem;
      text-align: left;
    }

    .ringside:has(.advice) > svg {
      translate: 34% 0;
    }

    .ringside:has(.advice) .played {
      display: none;
    }
  }

  @container (width < 260px) {
    .advice {
      inset: 0;
    }
  }
</style>
