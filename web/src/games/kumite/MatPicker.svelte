<!-- Mats as tiles, each with what is special about it. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import MatArt from "./art/MatArt.svelte";
  import { frame } from "./grid";
  import type { MatEntry } from "./types";

  interface Props {
    mats: MatEntry[];
    chosen?: unknown;
    hinted?: unknown;
    /** The tile for no mat in particular, if that is a choice. */
    open?: Snippet;
    onpick: (id?: string) => void;
  }

  let { mats, chosen, hinted, open, onpick }: Props = $props();
</script>

<div class="mats">
  {#each open ? [undefined, ...mats] : mats as mat (mat?.id)}
    <button
      type="button"
      class={{ hinted: mat && mat.id === hinted }}
      aria-pressed={mat?.id === chosen}
      onclick={() => onpick(mat?.id)}
    >
      <svg viewBox={frame(4)} aria-hidden="true">
        <MatArt {mat} size={4} />
        {#if !mat}<text x="200" y="290">?</text>{/if}
      </svg>
      <span>
        {#if mat}<b>{mat.name}</b> {mat.text.join(" ")}{:else}{@render open?.()}{/if}
      </span>
    </button>
  {/each}
</div>

<style>
  .mats {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 18rem), 1fr));
    gap: 0.4rem;
  }

  button {
    display: flex;
    gap: 0.6rem;
    align-items: center;
    padding: 0.35rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    color: var(--ink);
    font-size: 0.8rem;
    line-height: 1.2;
    text-align: left;
  }

  button:hover,
  [aria-pressed="true"] {
    border-color: var(--accent);
  }

  [aria-pressed="true"] {
    background: var(--accent-soft);
    box-shadow: inset 0 0 0 2px var(--accent);
  }

  svg {
    flex: none;
    width: 4.2rem;
  }

  text {
    fill: #55525a;
    font: 700 260px var(--font);
    text-anchor: middle;
  }

  span :global(b) {
    display: block;
    font-size: 1rem;
  }
</style>
