<!-- A player's bust against the city, in his team's colour. It fills its box. -->
<script lang="ts">
  import Picture from "$src/packs/Picture.svelte";
  import type { Side } from "../types";
  import Helmet from "./Helmet.svelte";

  interface Props {
    /** His profile's id, to which a pack may give a picture. */
    id?: string;
    position: string;
    side?: Pick<Side, "helmet" | "colour">;
  }

  let { id = "", position, side = { helmet: "plain", colour: "#8892a6" } }: Props = $props();
  const BUILD: Record<string, number> = { forward: 1.3, scrum_half: 0.95, wing: 0.85 };
  const trim = $derived(`color-mix(in srgb, ${side.colour} 75%, #fff)`);
</script>

<svg viewBox="-32 -26 64 60" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
  <path d="M-90-40H90V40H-90z" fill="color-mix(in srgb, {side.colour} 24%, #0a0d1f)" />
  <circle cy="-1" r="23" fill={side.colour} opacity=".75" />
  <path
    d="M-60 40V4h8V-8h7v16h6V-2h8v14h8V6h46v8h6V-6h7V5h6V-12h8V6h10v34z"
    fill="#0a0d1f"
    opacity=".75"
  />
  <g transform="scale({BUILD[position] ?? 1.08} 1)" stroke={trim} stroke-width=".7">
    <path d="M-6 12H6l3 7 12 3 4 14h-50l4-14 12-3z" fill="#151b36" />
    <path d="M-11 20l-11-2-6 8 1 7 13-4zM11 20l11-2 6 8-1 7-13-4z" fill="#263059" />
    <path d="M-7 24l7 5 7-5" fill="none" stroke-width="2" />
  </g>
  <Helmet helmet={side.helmet} {position} shell="#151b36" {trim} edge={trim} />
  <Picture section="players" {id} box={[-32, -26, 64, 60]} />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
  }
</style>
