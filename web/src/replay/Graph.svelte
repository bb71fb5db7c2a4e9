<!-- Home's chance of winning, event by event. Dots are mistakes. -->
<script lang="ts">
  import type { Review } from "./analysis.svelte";

  let { review, events }: { review: Review; events: number } = $props();

  const lines = $derived.by(() => {
    const drawn = { area: `M0 1V${1 - review.start}`, roll: "", decision: "", mistake: "" };
    for (const { cause, event, chance, change } of review.swings) {
      drawn.area += `H${event}V${1 - chance}`;
      drawn[cause] += `M${event} ${1 - chance}v${change}`;
      if (cause === "decision" && review.moments.some((moment) => moment.until === event))
        drawn.mistake += `M${event} ${1 - chance}h0`;
    }
    return { ...drawn, area: `${drawn.area}H${events}V1`, even: `M0 .5H${events}` };
  });
</script>

<svg viewBox="0 0 {events} 1" preserveAspectRatio="none" aria-hidden="true">
  {#each Object.entries(lines) as [name, d] (name)}<path class={name} {d} />{/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: var(--height, 9rem);
    overflow: visible;
    background: color-mix(in srgb, var(--away) 14%, var(--surface));
  }

  path {
    stroke-width: 2;
    vector-effect: non-scaling-stroke;
  }

  .area {
    fill: color-mix(in srgb, var(--home) 38%, var(--surface));
  }

  .even {
    stroke: var(--muted);
    stroke-width: 0.5;
  }

  .roll {
    stroke: var(--ink);
  }

  .decision,
  .mistake {
    stroke: var(--bad);
  }

  .mistake {
    stroke-width: 9;
    stroke-linecap: round;
  }
</style>
