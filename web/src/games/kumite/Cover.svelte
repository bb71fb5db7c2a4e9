<script lang="ts">
  import Figure from "./art/Figure.svelte";
  import Hall from "./art/Hall.svelte";
  import { burst, lookOf, SEAT_COLOURS } from "./art/looks";
  import { POSES } from "./art/poses";
</script>

<svg viewBox="0 0 480 240" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
  <g transform="translate(240 191) scale(1.62)">
    <Hall floor="#d9b777" />
    <path d="M-50 0a28 3.5 0 1 0 0-.1M14 0a30 3.5 0 1 0 0-.1" opacity=".25" />
    <path d="M-8-14C18-20 32-42 29-66 25-44 12-26-8-14" fill="#fff" opacity=".8" />
    <Figure pose={POSES.block} colour={SEAT_COLOURS[1]} look={lookOf("rocio")} mirrored />
    <path
      d={burst(8, 15, 6)}
      transform="translate(23 -72)"
      fill="#fff"
      stroke="#e23b22"
      stroke-width="1.2"
    />
    <g transform="translate(-5)">
      <Figure pose={POSES.kick} colour={SEAT_COLOURS[0]} look={lookOf("zuri")} />
    </g>
  </g>
</svg>
