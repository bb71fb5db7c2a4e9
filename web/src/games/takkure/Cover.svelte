<!-- A wing breaks away down a neon pitch, with a beast on his heels and the city behind. -->
<script lang="ts">
  import Helmet from "./art/Helmet.svelte";
  import { range } from "./lookup";

  const id = $props.id();
  const towers = (step: number, least: number, most: number) =>
    `M0 152${range(Math.ceil(480 / step))
      .map((n) => {
        const hollow = Math.min(1, Math.abs(n * step - 290) / 170 + 0.15);
        return `V${152 - hollow * (least + ((n * n * 37 + step * n) % (most - least)))}h${step}`;
      })
      .join("")}V152z`;
</script>

{#snippet runner(helmet: string, position: string, glow: string, bulk: number)}
  <!-- Drawn twice: wide in light, then narrower in shadow, which leaves a lit rim. -->
  {#each [glow, "#0d1130"] as paint, layer (layer)}
    {const rim = $derived(layer ? 0 : 3)}
    <g fill={paint} stroke={paint} stroke-linejoin="round" stroke-linecap="round">
      <path
        d="M-6 4-26 28-58 20l-7 12M-4 2l34 12-12 32 14 5"
        fill="none"
        stroke-width={11 * bulk + rim}
      />
      <path d="M-6 4-24 25M-4 2l30 11" stroke-width={17 * bulk + rim} />
      <path d="M0-38l-26-6-16 18M24-32l22 12 22-12" fill="none" stroke-width={9 * bulk + rim} />
      <path d="M-12 0-2-42l16-6 18 12L4 4z" stroke-width={8 * bulk + rim} />
      <path d="M-12-40l8-12 14 4-6 14zM22-44l14 2 3 13-14 2z" stroke-width={4 + rim} />
    </g>
  {/each}
  <path
    d="M3-32l10 9 11-5M-9-3 6 1M8 5l18 7M26 22l-6 17M-32 26l-20-5M-10-42l13 4M48-21l14-8"
    fill="none"
    stroke={glow}
    stroke-width="2"
    stroke-linecap="round"
  />
  <g transform="translate(22 -60) rotate(14) scale(.95)">
    <Helmet {helmet} {position} shell="#0d1130" trim={glow} edge={glow} />
  </g>
{/snippet}

<svg viewBox="0 0 480 240" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
  <linearGradient id="{id}-sky" x2="0" y2="1">
    <stop stop-color="#0a0b26" />
    <stop offset=".55" stop-color="#43166b" />
    <stop offset="1" stop-color="#e0398f" />
  </linearGradient>
  <linearGradient id="{id}-sun" x2="0" y2="1">
    <stop stop-color="#ffe98a" />
    <stop offset="1" stop-color="#ff4f8b" />
  </linearGradient>
  <linearGradient id="{id}-floor" x2="0" y2="1">
    <stop stop-color="#3c1663" />
    <stop offset=".35" stop-color="#0f2447" />
    <stop offset="1" stop-color="#071022" />
  </linearGradient>
  <linearGradient id="{id}-wake">
    <stop stop-color="#5ff2f0" stop-opacity="0" />
    <stop offset="1" stop-color="#5ff2f0" stop-opacity=".8" />
  </linearGradient>
  <pattern id="{id}-windows" width="17" height="19" patternUnits="userSpaceOnUse">
    <path d="M2 2h2v2H2zM11 8h3v1.5h-3z" fill="#6df3ff" opacity=".7" />
    <path d="M6 14h2v2H6z" fill="#ff7ad9" opacity=".8" />
  </pattern>
  <path d="M0 0h480v152H0z" fill="url(#{id}-sky)" />
  <circle cx="292" cy="100" r="88" fill="#ff5ad9" opacity=".13" />
  <circle cx="292" cy="100" r="72" fill="url(#{id}-sun)" />
  <path
    d="M216 98h152v2H216zM216 110h152v3H216zM216 122h152v4H216zM216 134h152v5H216z"
    fill="#a02a80"
  />
  <path d={towers(19, 60, 125)} fill="#2b1258" />
  <path d={towers(27, 30, 100)} fill="#120d35" />
  <path d={towers(27, 30, 100)} fill="url(#{id}-windows)" />
  <path d="M0 152h480v88H0z" fill="url(#{id}-floor)" />
  <g fill="none" stroke="#5ff2d0">
    <path
      d="M0 157h480M0 165h480M0 178h480M0 198h480M0 228h480{range(21)
        .map((n) => `M${n * 26 - 10} 152L${n * 110 - 850} 240`)
        .join('')}"
      opacity=".25"
    />
    <path d="M0 152h480M372 152 560 240" stroke-width="7" opacity=".2" />
    <path d="M0 152h480M372 152 560 240" stroke-width="1.5" />
    <path d="M408 168V44M446 186V30M408 118l38 6" stroke="#ffd75e" stroke-width="8" opacity=".2" />
    <path d="M408 168V44M446 186V30M408 118l38 6" stroke="#ffd75e" stroke-width="2.5" />
  </g>
  <ellipse cx="112" cy="200" rx="52" ry="6" fill="#ff8f4f" opacity=".25" />
  <ellipse cx="272" cy="212" rx="66" ry="7" fill="#5ff2f0" opacity=".25" />
  <g transform="translate(112 146) rotate(14) scale(.92)">
    {@render runner("beast", "forward", "#ff8f4f", 1.35)}
  </g>
  <path
    d="M150 92h100v3H150zM178 124h80v2h-80zM160 146h100v4H160zM130 186h80v2h-80z"
    fill="url(#{id}-wake)"
  />
  <g transform="translate(278 138) rotate(5) scale(1.22)">
    {@render runner("samurai", "wing", "#5ff2f0", 1)}
    <g transform="translate(-36 -22) scale(1.15)" stroke="#2a2003">
      <circle r="16" fill="#ffd75e" stroke="none" opacity=".25" />
      <path d="M-9 9C-12-4-4-12 9-9 12 4 4 12-9 9zM-4 4l8-8M-4 0l4 4M0-4l4 4" fill="#ffd75e" />
    </g>
  </g>
</svg>
