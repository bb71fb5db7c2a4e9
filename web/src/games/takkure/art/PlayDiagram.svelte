<!-- A set play as a coach would chalk it: runs are solid, passes dashed, and time runs rightwards. -->
<script lang="ts">
  import type { Card } from "../types";
  import { GLYPHS } from "./glyphs";

  let { card }: { card: Card } = $props();
  const ROLES = ["carrier", "first", "second", "third"];

  const drawing = $derived.by(() => {
    const lanes = Math.max(1, card.partners);
    const starts = ROLES.slice(0, card.partners + 1).map((_, role) => ({
      x: role ? 12 : 26,
      y: card.partners ? 12 + (role * 36) / lanes : 30,
    }));
    const places = starts.map((start) => ({ ...start }));
    const stride = Math.min(24, 66 / card.steps.length + 4);
    const strokes = card.steps.flatMap((step) => {
      const from = places[ROLES.indexOf(step.who)];
      const to = places[ROLES.indexOf(step.to ?? "")];
      if (!from || !step.do) return [];
      const { x, y } = from;
      if (to)
        return [{ kind: "pass", x, y, d: `M0 0Q8 ${(to.y - y) / 2} ${to.x - x} ${to.y - y}` }];
      from.x = Math.min(92, x + (step.do === "move" ? stride : 14));
      if (step.do !== "move") return [{ kind: "sign", x: x + 2, y: y - 6, d: GLYPHS[step.do] }];
      return [{ kind: "run", x, y, d: `M0 0h${from.x - x}m-4-3 4 3-4 3` }];
    });
    return { starts, strokes };
  });
</script>

<svg viewBox="0 0 100 60" aria-hidden="true">
  {#each drawing.strokes as { kind, x, y, d }, index (index)}
    <path class={kind} {d} transform="translate({x} {y}) scale({kind === 'sign' ? 0.5 : 1})" />
  {/each}
  {#each drawing.starts as { x, y }, role (role)}
    <circle cx={x} cy={y} r="6.5" class={{ carrier: !role }} />
    {#if role}<text {x} y={y + 4}>{role}</text>{/if}
  {/each}
</svg>

<style>
  svg {
    width: 100%;
    height: 100%;
    fill: none;
    stroke: #fff;
    stroke-width: 1.6;
    stroke-linecap: round;
  }

  .pass {
    stroke: #ffd75e;
    stroke-dasharray: 2.5 3;
  }

  .sign {
    stroke: #ffd75e;
    stroke-width: 3;
  }

  circle {
    fill: #0a0d1f;
  }

  .carrier {
    fill: #ffd75e;
  }

  text {
    fill: #fff;
    stroke: none;
    font: 700 11px var(--font);
    text-anchor: middle;
  }
</style>
