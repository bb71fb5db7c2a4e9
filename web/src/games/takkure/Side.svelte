<script lang="ts">
  import type { SideProps } from "$src/games/contract";
  import Picture from "$src/packs/Picture.svelte";
  import Portrait from "./art/Portrait.svelte";
  import { sideOf } from "./lookup";
  import type { Catalogue } from "./types";

  let { catalogue, id }: SideProps<Catalogue> = $props();
  const side = $derived(sideOf(catalogue, id)!);
</script>

<span class="squad">
  <Picture section="teams" {id}>
    {#each ["wing", "forward", "scrum_half"] as position (position)}<Portrait
        {position}
        {side}
      />{/each}
  </Picture>
</span>
<span class="words" title={side.ability_text}><b>{side.ability_name}.</b> {side.blurb}</span>

<style>
  .squad {
    position: relative;
    display: grid;
    grid-template: 60px / repeat(3, minmax(0, 1fr));
    width: 100%;
    overflow: hidden;
    border-radius: 6px;
  }

  .words {
    font-size: 0.78rem;
    line-height: 1.25;
    text-align: left;
  }
</style>
