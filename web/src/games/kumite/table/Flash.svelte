<!-- The event being shown, painted on the mat: a blow, a number, or a shout across it. -->
<script lang="ts">
  import { signed, t } from "$src/lib/language.svelte";
  import { useSay } from "$src/lib/naming";
  import { burst, INK } from "../art/looks";
  import { centre, RIM } from "../grid";
  import type { Board, GameEvent } from "../types";

  let { board, event }: { board: Board; event: GameEvent } = $props();

  const say = useSay();

  type Words = Partial<Record<GameEvent["code"], () => string>>;

  const SHOUTS: Words = {
    "kumite-round-began": () => `${t("kumite-page-round")} ${board.round}`,
    "kumite-knocked-out": () => t("kumite-ending-knockout"),
    "kumite-ring-out": () => t("kumite-ending-ring-out"),
    "kumite-lost-by-ring-out": () => t("kumite-ending-ring-out"),
    "kumite-three-in-a-row": () => t("kumite-page-three"),
    "kumite-on-fire": () => t("kumite-condition-on-fire"),
  };
  const NOTES: Words = {
    "kumite-missed": () => t("kumite-page-miss"),
    "kumite-knocked-down": () => t("kumite-condition-down"),
    "kumite-blinded": () => t("kumite-condition-blinded"),
    "kumite-hit-ropes": () => t("kumite-condition-rebounding"),
    "kumite-hit-fence": () => t("kumite-condition-fenced"),
    "kumite-held": () => t("kumite-condition-holding"),
    "kumite-freed": () => t("kumite-page-free"),
    "kumite-on-guard": () => t("kumite-condition-on-guard"),
  };

  const side = $derived(board.size * 100);
  const shout = $derived(SHOUTS[event.code]?.());
  const note = $derived.by(() => {
    if (event.code === "kumite-damaged") return signed(-event.params.damage);
    if (event.code === "kumite-healed") return signed(event.params.amount);
    if (event.code === "ability-used") return say("ability-modifier", event.params);
    return NOTES[event.code]?.();
  });
  const seat = $derived("seat" in event.params ? event.params.seat : 0);
  const struck = $derived(event.code === "kumite-hit");
  const [x, y] = $derived(centre(board.size, board.fighters[+((seat === 1) !== struck)]));
  const figure = $derived(!!note && note.length < 4);
  const margin = $derived(figure ? 0 : (note?.length ?? 0) * 13 - RIM);
</script>

{#if shout}
  <!-- It keeps to the half of the mat that the fighter is not in. -->
  <g
    transform="translate({side / 2} {side * (y > side / 2 ? 0.25 : 0.75)}) scale({board.size / 8})"
  >
    <g class="pop">
      <path d="M-470-50 470-90V50L-470 90z" fill={INK} opacity=".88" />
      <text
        y="30"
        transform="rotate(-2.4)"
        font-size={Math.min(104, 1150 / shout.length)}
        fill="#ffd666"
      >
        {shout.toUpperCase()}
      </text>
    </g>
  </g>
{:else if struck || event.code === "kumite-hit-wall"}
  {const [fromX, fromY] = $derived(centre(board.size, board.fighters[board.active]))}
  <g
    transform="translate({x + Math.sign(fromX - x) * 26} {y + Math.sign(fromY - y) * 26}) scale(.7)"
  >
    <g class="pop">
      <path d={burst(9, 78, 36)} fill="#ffd666" stroke="#e23b22" stroke-width="7" opacity=".92" />
      <path d={burst(7, 40, 18)} fill="#fff" />
    </g>
  </g>
{:else if note}
  <g transform="translate({Math.max(margin, Math.min(side - margin, x))} {Math.max(20, y - 56)})">
    <text
      class="pop"
      font-size={figure ? 104 : 48}
      fill={event.code === "kumite-damaged" ? "#ff6a5a" : "#fff"}
    >
      {note}
    </text>
  </g>
{/if}

<style>
  text {
    stroke: #1b1a22;
    stroke-width: 12;
    stroke-linejoin: round;
    font-family: var(--font);
    font-style: italic;
    font-weight: 900;
    paint-order: stroke;
    text-anchor: middle;
  }

  .pop {
    animation: pop calc(var(--beat) * 0.5) cubic-bezier(0.2, 1.7, 0.5, 1);
  }

  @keyframes pop {
    from {
      scale: 0.3;
      opacity: 0;
    }
  }
</style>
