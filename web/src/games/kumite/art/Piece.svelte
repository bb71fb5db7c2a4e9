<!-- A fighter from above, on a base whose point shows his facing. -->
<script lang="ts">
  import { centre, HEADINGS } from "../grid";
  import type { Fighter } from "../types";
  import { burst, INK, lookOf, SEAT_COLOURS } from "./looks";

  interface Props {
    fighter: Fighter;
    seat: number;
    size: number;
    /** How far he leans out of his square, to strike or when he is struck. */
    shift: number[];
    striking: boolean;
  }

  let { fighter, seat, size, shift, striking }: Props = $props();

  const look = $derived(lookOf(fighter.id));
  const colour = $derived(SEAT_COLOURS[seat]);
  const [x, y] = $derived(centre(size, fighter));
  const has = (id: string) => fighter.conditions.some((each) => each.id === id && !each.pending);
  const down = $derived(fighter.down || fighter.stamina <= 0);
  const fist = $derived(look.dress === "gloves" ? colour : look.skin);

  // Angles add up, so that a turn from west to north takes the short way round.
  let turned = 0;
  const angle = $derived.by(() => {
    const change = (((HEADINGS[fighter.facing].angle - turned) % 360) + 540) % 360;
    return (turned += change - 180);
  });
</script>

<g class="moves" style:transform="translate({x + shift[0]}px, {y + shift[1]}px)">
  {#if has("on-fire")}
    <path class="fire" d={burst(12, 72, 48)} fill="#ffc93c" stroke="#f0561f" stroke-width="7" />
  {/if}
  <circle cy="6" r="46" opacity=".25" />
  <g
    class="moves"
    style:transform="rotate({angle}deg)"
    stroke={INK}
    stroke-width="3.5"
    stroke-linejoin="round"
  >
    <path d="M0-59 33-29H-33z" fill={colour} stroke="#fff" stroke-width="9" paint-order="stroke" />
    <path
      d={seat
        ? "M-17-35h34l24 20v34L17 43h-34l-24-24v-34z"
        : "M-40 4a40 40 0 1 0 80 0 40 40 0 1 0-80 0"}
      fill={down ? "#55525a" : "#fffaee"}
      stroke={colour}
      stroke-width="7"
      stroke-dasharray={down ? "13 8" : undefined}
    />
    <g transform="translate(0 5) scale(.88)">
      {#if down}
        <g stroke-linecap="round" fill="none">
          {#each [[INK, 19], [colour, 13]] as const as [stroke, width] (width)}
            <path
              d="M-19-36-6-8V14M19-36 6-8V14M-33-2-22 16H22L33-2"
              {stroke}
              stroke-width={width}
            />
          {/each}
        </g>
        <circle cy="32" r="13" fill={look.skin} />
        <path d="M-13 33a13 13 0 0 0 26 0q-13 7-26 0" fill={look.hair} />
      {:else}
        <g stroke-linecap="round" fill="none">
          {#each [[INK, 18], [look.dress === "gi" ? colour : look.skin, 11]] as const as [stroke, width] (width)}
            <path
              d="M-24 10-30-10-16-29M24 12{striking ? ' 16-24 6-58' : ' 32-3 19-19'}"
              {stroke}
              stroke-width={width}
            />
          {/each}
        </g>
        <circle cx="-15" cy="-30" r="10" fill={fist} />
        <circle
          cx={striking ? 6 : 18}
          cy={striking ? -62 : -21}
          r={striking ? 13 : 10}
          fill={fist}
        />
        <ellipse cy="13" rx="31" ry="16" fill={look.dress === "bare" ? look.skin : colour} />
        <circle cy="4" r="17" fill={look.skin} />
        <path d="M-17 3a17 18 0 1 0 34 0q-17-13-34 0" fill={look.hair} stroke-width="2.5" />
        {#if look.cut === "tail" || look.cut === "knot"}
          <ellipse
            cy="25"
            rx="6"
            ry={look.cut === "tail" ? 12 : 6}
            fill={look.hair}
            stroke-width="2.5"
          />
        {/if}
      {/if}
    </g>
  </g>
  {#if has("stunned") || has("disoriented")}
    {#each [-26, 0, 26] as at (at)}
      <path
        d={burst(5, 12, 5)}
        transform="translate({at} {at ? -38 : -46})"
        fill="#ffd666"
        stroke={INK}
        stroke-width="2"
      />
    {/each}
  {/if}
</g>

<style>
  .moves {
    transition: transform calc(var(--beat) * 0.6) cubic-bezier(0.3, 0.9, 0.4, 1);
  }

  .fire {
    animation: flicker calc(var(--beat) * 2) steps(3) 8;
  }

  @keyframes flicker {
    to {
      rotate: 30deg;
    }
  }
</style>
