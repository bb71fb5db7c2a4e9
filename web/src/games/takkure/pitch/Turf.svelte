<!-- The arena's floor and its lines, in tenths of an inch. -->
<script lang="ts">
  import type { Pitch } from "../types";
  import type { Camera } from "./camera";

  let { pitch, camera, names }: { pitch: Pitch; camera: Camera; names: string[] } = $props();
  const id = $props.id();
  const UNIT = 100;
  const long = $derived(pitch.length / UNIT);
  const wide = $derived(pitch.width / UNIT);
  const goal = $derived(pitch.try_lines[0] / UNIT);
  const kick = $derived(pitch.kick_off_lines[0] / UNIT);
</script>

<svg aria-hidden="true">
  <defs>
    <pattern id="{id}-cells" width="12" height="20.78" patternUnits="userSpaceOnUse">
      <path d="M0 3.46 6 0l6 3.46v6.93l-6 3.46-6-3.46zM6 13.85v6.93" class="cells" />
    </pattern>
    <pattern
      id="{id}-bars"
      width="6"
      height="6"
      patternUnits="userSpaceOnUse"
      patternTransform="rotate(35)"
    >
      <path d="M0 0h3v6H0z" fill="#0004" />
    </pattern>
    <radialGradient id="{id}-floor" r=".75">
      <stop stop-color="#123f4d" />
      <stop offset=".6" stop-color="#0e2440" />
      <stop offset="1" stop-color="#130f33" />
    </radialGradient>
    {#each [0, 1] as seat (seat)}
      <linearGradient id="{id}-glow{seat}" class="seat-{seat}">
        <stop stop-color="var(--seat)" stop-opacity=".26" />
        <stop offset="1" stop-color="var(--seat)" stop-opacity="0" />
      </linearGradient>
    {/each}
  </defs>
  <g transform={camera.transform(UNIT)}>
    <rect width={long} height={wide} fill="url(#{id}-floor)" />
    <rect width={long} height={wide} fill="url(#{id}-cells)" />
    {#each names as name, seat (seat)}
      <g class="seat-{seat}" transform="rotate({seat * 180} {long / 2} {wide / 2})">
        <rect width={goal} height={wide} fill="var(--seat)" opacity=".24" />
        <rect width={goal} height={wide} fill="url(#{id}-bars)" />
        <rect x={goal} width="46" height={wide} fill="url(#{id}-glow{seat})" />
        <text
          transform="translate({goal / 2} {wide / 2}) rotate({camera.upright
            ? 90 + seat * 180
            : -90})"
          font-size={Math.min(goal * 0.55, (wide * 0.95) / name.length)}
        >
          {name}
        </text>
        <path
          class="way"
          d="M{(goal + kick) / 2 - 14} {wide / 2 - 12}l9 12-9 12m11-24 9 12-9 12m11-24 9 12-9 12"
        />
        <path class="glow" d="M{goal} 0v{wide}" />
        <path class="try" d="M{goal} 0v{wide}" />
        <path class="kick" d="M{kick} 0v{wide}" />
        <path class="try" d="M30-3H-3v{wide + 6}h33" />
        <path class="lamps" d="M40-3H{long / 2 - 8}M40 {wide + 3}H{long / 2 - 8}" />
      </g>
    {/each}
    <g transform="translate({long / 2} {wide / 2})">
      <circle r="26" class="ring" stroke-dasharray="34 6.84" stroke-width="2.5" />
      <circle r="21" class="ring" stroke-width=".5" />
      <path
        class="ring"
        d="M-13 9C-15-5-3-14 13-9 15 5 3 14-13 9zM-5 3.5l10-7M-4-.5l3 4M1-3.5l3 4"
      />
    </g>
    <path class="chalk" d="M{long / 2} 0v{wide / 2 - 29}m0 58V{wide}" />
    <path class="inches" d="M0 1H{long}M0 {wide - 1}H{long}" />
    <rect class="glow edge" width={long} height={wide} />
    <rect class="chalk" width={long} height={wide} />
  </g>
</svg>

<style>
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    fill: none;
    will-change: transform;
  }

  .cells {
    stroke: #6df3ff;
    stroke-opacity: 0.085;
    stroke-width: 0.4;
  }

  text {
    fill: var(--seat);
    font-style: italic;
    font-weight: 900;
    letter-spacing: 0.2em;
    opacity: 0.6;
    text-anchor: middle;
    text-transform: uppercase;
    dominant-baseline: central;
  }

  .way,
  .glow,
  .try,
  .lamps {
    stroke: var(--seat);
  }

  .way {
    opacity: 0.14;
    stroke-width: 3.5;
  }

  .glow {
    opacity: 0.22;
    stroke-width: 3.4;
  }

  .edge {
    stroke: #5ff2d0;
  }

  .lamps {
    opacity: 0.7;
    stroke-dasharray: 5 2.5;
    stroke-width: 0.8;
  }

  .chalk,
  .kick,
  .inches {
    stroke: #b9fff1;
    stroke-width: 0.6;
    opacity: 0.75;
  }

  .kick {
    opacity: 0.4;
    stroke-dasharray: 5 4;
  }

  .inches {
    stroke-dasharray: 0.3 9.7;
    stroke-width: 2;
  }

  .ring {
    stroke: #6df3ff;
    opacity: 0.16;
  }
</style>
