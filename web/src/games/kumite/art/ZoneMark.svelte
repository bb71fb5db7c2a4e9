<script lang="ts">
  import type { Colour } from "../types";
  import { INK, ZONES } from "./looks";

  let { colour }: { colour: Colour } = $props();
</script>

<svg viewBox="-50 -50 100 100" aria-hidden="true">
  <rect x="-50" y="-50" width="100" height="100" rx="18" fill={ZONES[colour].fill} />
  <path d={ZONES[colour].shape} fill={INK} />
</svg>

<style>
  svg {
    flex: none;
    width: 1.1em;
    vertical-align: -0.2em;
  }
</style>
