<!-- A card's zone, with its user facing up. -->
<script lang="ts">
  import type { CardEntry } from "../types";
  import { INK, ZONES } from "./looks";

  let { zone }: { zone: CardEntry["zone"] } = $props();

  const box = $derived.by(() => {
    const reach = Math.max(1, ...zone.map(({ right }) => Math.abs(right)));
    const aheads = [0, ...zone.map(({ ahead }) => ahead)];
    const [front, back] = [Math.max(...aheads), Math.min(...aheads)];
    const side = Math.max(2 * reach, front - back) * 100 + 110;
    return `${-side / 2} ${-(front + back) * 50 - side / 2} ${side} ${side}`;
  });
</script>

<svg viewBox={box} aria-hidden="true">
  {#each zone as { right, ahead, colour }, index (index)}
    <g transform="translate({right * 100} {-ahead * 100})">
      <rect x="-46" y="-46" width="92" height="92" rx="12" fill={ZONES[colour].fill} />
      <path d={ZONES[colour].shape} fill={INK} />
    </g>
  {/each}
  <path d="M0-38 36 36 0 18-36 36z" fill="#fff" />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
  }
</style>
