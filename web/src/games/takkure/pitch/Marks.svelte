<!-- Rulers, circles and lines on the grass, under the players. -->
<script lang="ts">
  import { playerOf, range } from "../lookup";
  import type { Board, Point } from "../types";
  import type { Camera } from "./camera";
  import type { Mark } from "./marks";

  let { board, camera, marks }: { board: Board; camera: Camera; marks: Mark[] } = $props();
  const id = $props.id();
  const { length, width, base_radius } = $derived(board.pitch);
  const base = $derived(base_radius * camera.scale);

  const line = (points: Point[]) => `M${points.map((point) => camera.toScreen(point)).join("L")}`;
  const box = (left: number, top: number, right: number, bottom: number) =>
    `${line([
      [left, top],
      [right, top],
      [right, bottom],
      [left, bottom],
    ])}z`;

  /** An arrowhead at the end of a path. */
  function head(points: Point[]): string {
    const [[x0, y0], [x, y]] = points.slice(-2).map((point) => camera.toScreen(point));
    return `translate(${x} ${y}) rotate(${(Math.atan2(y - y0, x - x0) * 180) / Math.PI})`;
  }
</script>

<svg aria-hidden="true">
  <clipPath {id}><path d={box(0, 0, length, width)} /></clipPath>
  <g clip-path="url(#{id})">
    {#each marks as mark, index (index)}
      {#if mark.shape === "path" && mark.points.length > 1}
        <g class="path {mark.tone}">
          <path d={line(mark.points)} />
          {#if mark.tone === "pass"}
            <circle r="4" transform="translate({camera.toScreen(mark.points[0])})" />
          {:else if mark.tone !== "trail" && mark.tone !== "release"}
            <path class="head" d="M-7-5 0 0l-7 5" transform={head(mark.points)} />
          {/if}
        </g>
      {:else if mark.shape === "strip"}
        <path
          class="strip"
          d="{line(mark.points)}h0"
          stroke-width={2 * mark.radius * camera.scale}
        />
      {:else if mark.shape === "zone"}
        {const { zone, margin } = $derived(mark)}
        <path
          class="zone"
          d={box(
            zone.min_x - margin,
            zone.min_y - margin,
            zone.max_x + margin,
            zone.max_y + margin,
          )}
        />
      {:else if mark.shape === "line"}
        <path class="ahead" d={box(mark.x, 0, mark.direction > 0 ? length : 0, width)} />
        <path
          class="forward"
          d={line([
            [mark.x, 0],
            [mark.x, width],
          ])}
        />
      {:else if mark.shape === "gain"}
        <g class={["gain", { urgent: mark.urgent, reached: mark.reached }]} data-gain-line>
          <path
            d={line([
              [mark.x, 0],
              [mark.x, width],
            ])}
          />
        </g>
      {:else if "at" in mark && mark.shape !== "tag"}
        <g transform="translate({camera.toScreen(mark.at)})">
          {#if mark.shape === "circle" && mark.half}
            {const radius = $derived(mark.radius * camera.scale * mark.half)}
            <path
              class={mark.tone}
              d="M0 {-radius}A1 1 0 0 1 0 {radius}z"
              transform="rotate({camera.upright ? -90 : 0})"
            />
          {:else if mark.shape === "circle"}
            <circle class={mark.tone} r={mark.radius * camera.scale} />
            {#if mark.text}
              {#each [-1, 1] as way (way)}
                <text
                  class="figure"
                  x={-0.7 * (mark.radius * camera.scale - 9)}
                  y={way * 0.7 * (mark.radius * camera.scale - 9) + 4}
                >
                  {mark.text}
                </text>
              {/each}
            {/if}
          {:else if mark.shape === "halo"}
            <circle class="halo {mark.tone ?? ''}" r={base + (mark.tone ? 8 : 5)} />
          {:else if mark.shape === "ghost"}
            <circle class="ghost seat-{playerOf(board, mark.player)?.seat}" r={base} />
          {:else}
            {const radius = $derived(mark.radius * camera.scale)}
            <circle class="template" r={radius} />
            {#each range(12) as arrow (arrow)}
              <path class="arrow" d="M{radius} 0l-7-3v6z" transform="rotate({arrow * 30})" />
            {/each}
            <text
              class="figure"
              x={camera.upright ? 0 : radius - 15}
              y={camera.upright ? 18 - radius : 4}
            >
              12
            </text>
          {/if}
        </g>
      {/if}
    {/each}
  </g>
</svg>

<style>
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
    will-change: transform;
  }

  .path {
    stroke: var(--seat, #fff);
    stroke-width: 2.5;
  }

  .declared,
  .pass,
  .release {
    stroke: var(--gold);
  }

  .pass {
    stroke-dasharray: 7 6;
  }

  .pass circle,
  .ball,
  .arrow {
    fill: var(--gold);
    stroke: none;
  }

  .release {
    opacity: 0.5;
    stroke-width: 7;
  }

  .trail {
    opacity: 0.45;
    stroke-dasharray: 1 6;
  }

  .path.hint,
  .halo.hint {
    stroke: var(--gold);
    stroke-dasharray: 5 6;
    stroke-width: 3;
  }

  .path .head {
    stroke-dasharray: none;
  }

  .strip {
    stroke: #ffd75e2e;
  }

  .reach,
  .zone {
    fill: #5ff2d014;
    stroke: var(--accent);
    stroke-width: 1.5;
  }

  .threat {
    fill: #ff5d730a;
    stroke: #ff7d8eaa;
    stroke-dasharray: 6 5;
  }

  .pressure {
    fill: #c77dff22;
    stroke: #d5a1ff;
    stroke-dasharray: 0.1 5;
    stroke-width: 2;
  }

  .band,
  .template {
    fill: #ffd75e0d;
    stroke: #ffd75e99;
  }

  .ahead {
    fill: #05061455;
  }

  .forward {
    stroke: #ff5ad9;
    stroke-width: 1.5;
  }

  .gain path {
    stroke: #c6f65a;
    stroke-dasharray: 2 6;
    stroke-width: 2;
  }

  .urgent path {
    stroke-dasharray: 12 7;
    stroke-width: 3;
  }

  .reached {
    opacity: 0.35;
  }

  .halo {
    stroke: var(--accent);
    stroke-width: 2;
    stroke-dasharray: 9 5;
  }

  .ghost {
    fill: var(--seat);
    fill-opacity: 0.3;
    stroke: var(--seat);
    stroke-width: 1.5;
  }

  text {
    paint-order: stroke;
    stroke: #070a19;
    stroke-width: 3;
    font-size: 12px;
    font-weight: 700;
  }

  .figure {
    fill: var(--gold);
    text-anchor: middle;
  }
</style>
