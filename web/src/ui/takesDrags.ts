import { on } from "svelte/events";

/**
 * An attachment for what has `touch-action: none`. With that alone, Chromium still takes a quick
 * drag for a fling, and drops the next tap as the one that stops it.
 */
export const takesDrags = (node: HTMLElement) =>
  on(node, "touchmove", (move) => move.preventDefault(), { passive: false });
