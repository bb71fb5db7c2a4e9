<!-- What can be pointed at on the mat. It is one tab stop, and the arrow keys move within it. -->
<script lang="ts">
  import { tick } from "svelte";
  import { t } from "$src/lib/language.svelte";
  import { useSay } from "$src/lib/naming";
  import { Icon } from "$src/ui";
  import { beside, centre, frame, HEADINGS, RIM, squaresOf } from "../grid";
  import type { Action, Board, Controls, Direction, Square } from "../types";
  import { allowed, same, type Choice } from "./choices";
  import type { Pointing } from "./pointing.svelte";

  interface Props {
    board: Board;
    seat: number;
    controls: Controls | null;
    hint: Action | null;
    pointing: Pointing;
    shown?: Choice;
    aimed?: Choice;
    turn?: Choice;
  }

  let { board, seat, controls, hint, pointing, shown, aimed, turn }: Props = $props();
  const say = useSay();
  let layer: HTMLElement;
  let glanced = $derived<Square[]>(controls ? [] : []);

  const KEYS: Record<string, Direction> = {
    ArrowUp: "north",
    ArrowRight: "east",
    ArrowDown: "south",
    ArrowLeft: "west",
  };

  const me = $derived(board.fighters[seat]);
  const arrows = $derived.by(() => {
    if (controls?.prompt === "give-way") return controls.ways.map((way) => ({ ...way, mp: 0 }));
    const facings = controls?.prompt === "face" || aimed?.key === "turn";
    const offers = facings
      ? (controls?.facings.filter(({ refusal }) => !refusal) ?? [])
      : (aimed?.actions.map((action) => ({ action, mp: 0 })) ?? []);
    return offers.map(({ action, mp }) => ({
      action,
      mp,
      direction: (action as { facing: Direction }).facing,
      to: me,
      meets_edge: false,
    }));
  });
  const walks = $derived(arrows.length ? [] : (controls?.walks ?? []));
  const places = $derived(
    squaresOf(board.size).flatMap((square) => {
      const action = controls?.abilities.find(({ place }) => place === square.id);
      return action ? [{ ...square, action }] : [];
    }),
  );
  const { selection } = $derived(pointing);
  /** The way that he has planned so far, and then the one that he is pointing at. */
  const route = $derived.by(() => {
    const squares: Square[] = [me];
    for (const action of selection.planned.toReversed()) {
      if (action.kind !== "step") continue;
      const { x, y } = HEADINGS[action.direction];
      squares.unshift({ x: squares[0].x - x, y: squares[0].y - y });
    }
    const chosen = walks.find(({ square }) => square === selection.key);
    return [...squares, ...(chosen?.path ?? glanced)];
  });

  /** A move is shown as made, so that the cards can be weighed from there before it is sent. */
  function move(...answer: Parameters<Pointing["select"]>) {
    pointing.select(...answer);
    if (controls?.prompt === "turn") selection.plan();
  }

  /** Squares are smaller than a finger on a phone, so a near miss goes to the nearest target. */
  function nearMiss({ target, x, y }: MouseEvent) {
    if (target !== layer) return;
    const distance = (button: HTMLElement) => {
      const { left, top, width } = button.getBoundingClientRect();
      return Math.max(Math.abs(left + width / 2 - x), Math.abs(top + width / 2 - y));
    };
    const [nearest] = [...layer.querySelectorAll("button")].sort(
      (one, other) => distance(one) - distance(other),
    );
    if (nearest && distance(nearest) <= 26) nearest.click();
  }

  function place(square: Square): string {
    const [left, top] = centre(board.size, square).map(
      (at) => (100 * (at + RIM)) / (board.size * 100 + 2 * RIM),
    );
    return `left: ${left}%; top: ${top}%`;
  }

  /** Go to the nearest button that lies that way, preferring one straight ahead. */
  function keydown(event: KeyboardEvent) {
    if (!Object.hasOwn(KEYS, event.key)) return;
    event.preventDefault();
    const way = HEADINGS[KEYS[event.key]];
    const from = event.currentTarget as HTMLElement;
    const distance = (to: HTMLElement) => {
      const [x, y] = [to.offsetLeft - from.offsetLeft, from.offsetTop - to.offsetTop];
      const ahead = x * way.x + y * way.y;
      return ahead > 2 ? ahead + 9 * Math.abs(x * way.y - y * way.x) : Infinity;
    };
    const [nearest] = [...layer.querySelectorAll("button")]
      .filter((to) => distance(to) < Infinity)
      .sort((one, other) => distance(one) - distance(other));
    (layer.querySelector<HTMLElement>(`.${KEYS[event.key]}`) ?? nearest)?.focus();
  }

  const aiming = $derived(aimed?.key);
  $effect(() => {
    if (aiming) tick().then(() => layer.querySelector<HTMLElement>(".arrow")?.focus());
  });
</script>

{#snippet target(
  square: Square,
  kind: unknown[],
  label: string,
  stop: boolean,
  take: () => void,
  path: Square[],
  face: string | number,
)}
  <button
    type="button"
    class={kind}
    style={place(square)}
    aria-label={label}
    title={label}
    tabindex={stop ? 0 : -1}
    onclick={take}
    onkeydown={keydown}
    onpointerenter={() => (glanced = path)}
    onpointerleave={() => (glanced = [])}
    onfocus={() => (glanced = path)}
    onblur={() => (glanced = [])}
  >
    {#if kind[0] === "arrow"}<svg viewBox="-12 -12 24 24">
        <path d="M0-9 9 1H3.5V8h-7V1H-9z" />
      </svg>{/if}
    {#if kind[0] === "self"}<span><Icon name="repeat" /></span>{:else if face}<span>
        {face}
      </span>{/if}
  </button>
{/snippet}

<div class="targets" role="presentation" data-nearest bind:this={layer} onclick={nearMiss}>
  {#if route.length > 1}
    <svg class="route" viewBox={frame(board.size)} aria-hidden="true">
      <path d="M{route.map((square) => centre(board.size, square)).join(' ')}" />
    </svg>
  {/if}
  {#each walks as walk (walk.square)}
    {const opens = $derived(
      shown?.card ? walk.cards.includes(shown.card.id) : walk.cards.length > 0,
    )}
    {@render target(
      walk,
      [
        "walk",
        {
          opens,
          chosen: selection.key === walk.square,
          hinted: walk.actions.length === 1 && same(walk.actions[0], hint),
        },
      ],
      say("kumite-page-walk", {
        square: walk.square,
        mp: walk.mp,
        count: walk.cards.length,
        card: walk.cards,
      }),
      false,
      () => move(walk.square, walk.actions, t("kumite-page-walk", { ...walk, count: 0 })),
      walk.path,
      walk.mp,
    )}
  {/each}
  {#each places as square, index (square.id)}
    {@render target(
      square,
      [
        "walk place opens",
        { chosen: selection.key === square.id, hinted: same(square.action, hint) },
      ],
      square.id,
      index === 0,
      () => pointing.select(square.id, [square.action], square.id),
      [],
      "+",
    )}
  {/each}
  {#if turn && controls?.prompt === "turn"}
    {@render target(
      me,
      ["self", { stuck: !allowed(turn) }],
      t("kumite-page-self", { square: me.square }),
      !arrows.length,
      () => pointing.pick(turn),
      [],
      "",
    )}
  {/if}
  {#each arrows as { action, direction, mp, to, meets_edge }, index (direction)}
    {const told = $derived(say(`kumite-action-${action.kind}`, action))}
    {const risk = $derived(meets_edge ? `${told} ${t("kumite-page-meets-edge")}` : undefined)}
    {@render target(
      beside(me, direction),
      [
        "arrow",
        direction,
        { chosen: selection.key === direction, hinted: same(action, hint), edge: meets_edge },
      ],
      risk ?? told,
      index === 0,
      () => {
        // The arrows stay, so that he can pick another.
        const { aiming } = pointing;
        move(direction, [action], told, risk);
        pointing.aiming = aiming;
      },
      to === me ? [] : [to],
      meets_edge ? "!" : mp,
    )}
  {/each}
</div>

<style>
  .targets,
  .route {
    position: absolute;
    inset: 0;
  }

  .route {
    fill: none;
    stroke: #1b1a22;
    stroke-width: 12;
    stroke-dasharray: 0 20;
    stroke-linecap: round;
  }

  button {
    position: absolute;
    display: grid;
    place-items: center;
    width: var(--square);
    height: var(--square);
    padding: 0;
    border: 0;
    border-radius: 12%;
    background: none;
    color: #1b1a22;
    font-weight: 700;
    line-height: 1;
    translate: -50% -50%;
  }

  span {
    display: grid;
    place-items: center;
    place-content: center;
    width: min(1.45em, 68%);
    height: min(1.45em, 68%);
    border-radius: 22%;
    background: #e3f4ff;
    box-shadow: 0 0 0 1px #1b1a2266;
  }

  /* From here an attack would reach. */
  .opens span {
    border-radius: 50%;
    background: #1b1a22;
    box-shadow:
      0 0 0 2px #ffd666,
      0 0 0 3px #1b1a22;
    color: #ffd666;
  }

  .walk:is(.hinted, .chosen) {
    z-index: 1;
  }

  .walk:is(.hinted, .chosen) span {
    background: #ffd666;
    color: #1b1a22;
  }

  .walk:hover {
    background: #fff7;
  }

  .targets > button.hinted {
    position: absolute;
    outline-offset: -3px;
    box-shadow:
      inset 0 0 0 3px #1b1a22,
      0 0 0 2px #1b1a22,
      0 0 14px 4px #ffd666;
  }

  .self span,
  .arrow span {
    position: absolute;
    right: -8%;
    bottom: -8%;
    width: min(1.25em, 52%);
    height: min(1.25em, 52%);
    place-content: normal;
  }

  .self :global(svg) {
    width: 85%;
    height: 85%;
  }

  .stuck span {
    display: none;
  }

  .targets > button.chosen {
    background: #ffd66699;
    box-shadow:
      0 0 0 2px #fff,
      0 0 0 4px #1b1a22;
  }

  /* It keeps to the near side of its square, so that a rival there is still seen. */
  .arrow > svg {
    width: 64%;
    transform: translateY(22%);
    border-radius: 50%;
    background: #1b1a22;
    box-shadow: 0 0 0 2px #fff;
    fill: #ffd666;
  }

  .arrow:hover > svg {
    fill: #fff;
  }

  .edge > svg {
    background: #a8291c;
  }

  .east > svg {
    rotate: 90deg;
  }

  .south > svg {
    rotate: 180deg;
  }

  .west > svg {
    rotate: 270deg;
  }
</style>
