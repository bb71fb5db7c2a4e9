<!-- A fighter in a pose. Without a look he is a silhouette. -->
<script lang="ts">
  import Head from "./Head.svelte";
  import { INK, type Look } from "./looks";
  import { between, jointsOf, lean, limb, type Point } from "./poses";

  interface Props {
    pose: number[];
    colour: string;
    look?: Look;
    mirrored?: boolean;
  }

  let { pose, colour, look, mirrored }: Props = $props();

  const [head, neck, hip, ...ends] = $derived(jointsOf(pose));
  const shoulder = $derived(between(neck, hip, 0.12));
  const skin = $derived(look?.skin ?? colour);
  const gi = $derived(!look || look.dress === "gi");
  const gloves = $derived(look?.dress === "gloves");
  const shade = $derived(look ? `color-mix(in srgb, ${colour} 72%, ${INK})` : colour);
  const chest = $derived(look?.dress === "bare" ? 10.5 : 8.6);
</script>

{#snippet arm(elbow: Point, hand: Point, cloth: string)}
  <path d={limb(shoulder, 4.4, elbow, 3.3) + limb(elbow, 3.3, hand, 2.3)} fill={skin} />
  {#if gi}
    <path
      d={limb(shoulder, 5, elbow, 4.3) + limb(elbow, 4.3, between(elbow, hand, 0.35), 4)}
      fill={cloth}
    />
  {/if}
  <circle cx={hand[0]} cy={hand[1]} r={gloves ? 5.2 : 3.4} fill={gloves ? cloth : skin} />
{/snippet}

{#snippet leg(knee: Point, foot: Point, cloth: string)}
  {const toe = $derived<Point>(
    foot[1] > -8 ? [foot[0] + 7, foot[1] + 1] : between(knee, foot, 1.28),
  )}
  <path
    d={limb(hip, 6, knee, 4.4) + limb(knee, 4.4, foot, 2.5) + limb(foot, 2.7, toe, 1.8)}
    fill={skin}
  />
  <path
    d={gi
      ? limb(hip, 7, knee, 5.6) + limb(knee, 5.6, between(knee, foot, 0.62), 4.8)
      : limb(hip, 7, between(hip, knee, 0.55), 6.4)}
    fill={cloth}
  />
{/snippet}

<g
  transform={mirrored ? "scale(-1 1)" : undefined}
  stroke={look ? INK : undefined}
  stroke-width="1.8"
  stroke-linejoin="round"
  paint-order="stroke"
>
  {@render arm(ends[0], ends[1], shade)}
  {@render leg(ends[4], ends[5], shade)}
  {@render leg(ends[6], ends[7], colour)}
  <path d={limb(neck, 3, head, 3)} fill={skin} />
  <path
    d={limb(between(neck, hip, 0.24), chest, between(neck, hip, 0.86), chest - 1.8)}
    fill={look?.dress === "bare" ? skin : gloves ? "#f7f1e3" : colour}
  />
  {#if look}
    <g transform="translate({hip}) rotate({lean(hip, neck)})">
      {#if gi}<path d="M1-28 6-17 3-6" fill="none" stroke="#fff" stroke-opacity=".75" />{/if}
      <path
        d="M{-chest + 1.2}-6H{chest - 1.2}v3.4H{-chest + 1.2}z{gi
          ? 'M5-4l6 8-2 1.5zM5-4l1 11H3.5z'
          : ''}"
        fill={gi ? INK : "#f4c24b"}
        stroke-width="1"
      />
    </g>
    <g transform="translate({head}) rotate({lean(neck, head) - 12})"><Head {look} {colour} /></g>
  {:else}
    <circle cx={head[0]} cy={head[1]} r="7" fill={colour} />
  {/if}
  {@render arm(ends[2], ends[3], colour)}
</g>
