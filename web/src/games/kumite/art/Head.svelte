<!-- A head in profile, about the origin, with a headband in its corner's colour. -->
<script lang="ts">
  import { HAIR, INK, type Look } from "./looks";

  let { look, colour }: { look: Look; colour: string } = $props();
</script>

<g stroke={INK} stroke-width="1.8" stroke-linejoin="round" paint-order="stroke">
  <path d="M-7-1A7 7 0 0 1 6.8-2L8.3 2 6.8 2.6C7 9 0 8.5-3 6.5A7 7 0 0 1-7-1" fill={look.skin} />
  <path d={HAIR[look.cut]} fill={look.hair} stroke-width="1.2" />
  <path
    d="M6.8-2.6-7.4-1.4-12.5 1.5-11.5-2-14-4.5-7.4-3.8 5.9-4.9z"
    fill={colour}
    stroke-width="1"
  />
  <path d="M2.6-1.2 5.6-.3M4.4-.4v1.3M4.3 4.8h2" stroke-width=".8" stroke-linecap="round" />
</g>
