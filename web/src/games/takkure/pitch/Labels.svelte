<!-- Each player's name, tokens and chances on one label, then the ruler. A line leads to each. -->
<script lang="ts" module>
  const pen = document.createElement("canvas").getContext("2d")!;
  pen.font = `700 12px ${getComputedStyle(document.body).fontFamily}`;

  /** A label's parts are each 3 px apart, and a sign is 13 px wide. */
  const widthOf = (text = "", sign?: string) => pen.measureText(text).width + (sign ? 17 : 3);
</script>

<script lang="ts">
  import Glyph from "../art/Glyph.svelte";
  import { countersOf, originOf } from "../lookup";
  import Counters from "../panels/Counters.svelte";
  import type { Board, Catalogue, Player, Point } from "../types";
  import type { Camera } from "./camera";
  import { arrange } from "./labels";
  import type { Tag } from "./marks";

  interface Props {
    board: Board;
    catalogue: Catalogue;
    camera: Camera;
    standing: { player: Player; at: Point }[];
    /** Other places that no label may hide. */
    clear: Point[];
    tags: Tag[];
    /** While a bare place is an answer, a name alone lets the pointer through. */
    placing: boolean;
    /** While players are running, labels follow them over this many milliseconds. */
    beat: number;
  }

  let { board, catalogue, camera, standing, clear, tags, placing, beat }: Props = $props();
  const radius = $derived(board.pitch.base_radius * camera.scale);
  /** Bases smaller than this leave no room to spell a sign out. */
  const wordy = $derived(radius > 12.5);

  function label(at: Point, own: Tag[], player?: Player) {
    const name = player && originOf(catalogue, board, player).profile.name.slice(0, 12);
    const parts = own.map((tag) => {
      const text = [wordy && tag.word, tag.text].filter(Boolean).join(" ");
      return { ...tag, text };
    });
    const widths = [
      player ? widthOf(name) + 3 : 0,
      ...(player ? countersOf(player, true) : []).map(({ figure }) => widthOf(figure, "sign")),
      ...parts.map(({ text, glyph }) => widthOf(text, glyph) + 5),
    ];
    const width = Math.ceil(widths.reduce((sum, part) => sum + part));
    return { anchor: camera.toScreen(at), width, name, player, parts };
  }

  const labels = $derived.by(() => {
    const about = (id?: string) => tags.filter(({ player }) => player === id);
    return arrange(
      [
        ...standing.map(({ player, at }) => label(at, about(player.id), player)),
        ...about(undefined).map((tag) => label(tag.at, [tag])),
      ],
      [...standing.map(({ at }) => at), ...clear].map((at) => camera.toScreen(at)),
      radius + 1,
      camera.size,
    );
  });
</script>

<svg aria-hidden="true">
  {#each beat ? [] : labels as { anchor: [x, y], edge, player }, index (index)}
    {const share = $derived(Math.min(1, radius / Math.hypot(edge[0] - x, edge[1] - y)))}
    <path
      class="seat-{player?.seat}"
      d="M{edge}L{x + (edge[0] - x) * share} {y + (edge[1] - y) * share}"
    />
  {/each}
</svg>
{#each labels as { centre: [x, y], width, name, player, parts }, index (index)}
  <span
    class="label seat-{player?.seat}"
    style:translate="{x - width / 2}px {y}px"
    style:width="{width}px"
    style:transition="translate {beat}ms ease-in-out"
    data-for={!placing || parts.some(({ passive }) => !passive) ? player?.id : undefined}
    aria-hidden="true"
  >
    {#if player}<span class="name">{name}<Counters {player} brief /></span>{/if}
    {#each parts as { tone, glyph, text }, part (part)}
      <span class="tag {tone}">
        {#if glyph}<Glyph name={glyph} size="13px" />{/if}{text}
      </span>
    {/each}
  </span>
{/each}

<style>
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }

  path {
    stroke: var(--seat, #fff);
    stroke-width: 1.5;
  }

  .label {
    position: absolute;
    top: -9px;
    display: flex;
    overflow: hidden;
    border-radius: 5px;
    background: #070a19e0;
    font: 700 12px/18px var(--font);
    pointer-events: none;
    white-space: nowrap;
  }

  .label[data-for] {
    cursor: pointer;
    pointer-events: auto;
  }

  .label > span {
    display: flex;
    flex: auto;
    gap: 2px;
    align-items: center;
    justify-content: center;
  }

  .name {
    color: var(--seat);
  }

  .tag {
    background: var(--accent);
    color: #070a19;
  }

  .ruler {
    background: #fff;
  }

  .threat {
    background: #ff9aa8;
  }

  .gain {
    background: none;
    color: #c6f65a;
  }

  .forward {
    background: none;
    color: #ff9ce8;
  }

  .order {
    background: #d9b3ff;
  }
</style>
