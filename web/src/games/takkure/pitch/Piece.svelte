<!-- Something that stands on the pitch, and runs along its path when it moves. -->
<script lang="ts">
  import { untrack, type Snippet } from "svelte";
  import type { Point } from "../types";
  import type { Camera } from "./camera";

  interface Props {
    at: Point;
    camera: Camera;
    beat: number;
    /** The way that it has just come. */
    path?: Point[];
    children: Snippet;
  }

  let { at, camera, beat, path, children }: Props = $props();
  let node: HTMLElement;
  let was: Point | undefined;

  $effect(() => {
    const from = was;
    was = at;
    if (from && String(from) !== String(at)) untrack(() => run(path ?? [from, at]));
  });

  function run(points: Point[]) {
    if (!beat) return;
    let gone = 0;
    const legs = points.map(([x, y], index) => {
      const [x0, y0] = points[index - 1] ?? [x, y];
      return (gone += Math.hypot(x - x0, y - y0));
    });
    const frames = points.map((point, index) => ({
      translate: camera.place(point),
      offset: legs[index] / (gone || 1),
    }));
    node.animate(frames, { duration: beat, easing: "ease-in-out" });
  }
</script>

<div bind:this={node} style:translate={camera.place(at)}>{@render children()}</div>

<style>
  div {
    position: absolute;
  }
</style>
