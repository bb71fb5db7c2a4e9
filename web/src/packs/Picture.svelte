<!-- The picture that a pack gives an entry, filling its box. Without one, it shows its children. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { usePictures } from "./pictures";

  interface Props {
    section: string;
    id: string;
    /** For SVG: the x, y, width and height to fill. */
    box?: [number, number, number, number];
    /** A CSS shape to cut it to, such as `circle()`. */
    clip?: string;
    children?: Snippet;
  }

  let { section, id, box, clip, children }: Props = $props();
  const pictureOf = usePictures();
  const href = $derived(pictureOf(section, id));
  /** Its owner may have deleted it since the match began. */
  let missing = $state<string>();
  const onerror = () => (missing = href);
</script>

{#if !href || href === missing}
  {@render children?.()}
{:else if box}
  {const [x, y, width, height] = $derived(box)}
  <image
    {href}
    {x}
    {y}
    {width}
    {height}
    preserveAspectRatio="xMidYMid slice"
    style:clip-path={clip && `${clip} fill-box`}
    {onerror}
  />
{:else}
  <img src={href} alt="" draggable="false" style:clip-path={clip} {onerror} />
{/if}

<style>
  img {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    object-fit: cover;
    object-position: 50% 35%;
  }
</style>
