<script lang="ts">
  import { part } from "./parts";

  let { game }: { game: string } = $props();
</script>

<div class="cover">
  {#await part(game, "Cover") then Art}{#if Art}<Art />{/if}{/await}
</div>

<style>
  .cover {
    height: 100%;
    overflow: hidden;
    background: #1c2a2b;
  }

  .cover > :global(svg) {
    display: block;
    width: 100%;
    height: 100%;
  }
</style>
