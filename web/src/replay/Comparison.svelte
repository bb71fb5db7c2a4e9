<!-- Two choices side by side, and why the second is better. -->
<script lang="ts">
  import type { Schemas } from "$src/api/types";
  import { local, percent, t } from "$src/lib/language.svelte";

  let { shown, labels }: { shown: Schemas["Moment" | "PuzzleGrade"]; labels: string[] } = $props();
</script>

<div class="pair">
  {#each [shown.played, shown.better] as choice, index (index)}
    <figure class="small">
      <img alt="" src="data:image/svg+xml,{encodeURIComponent(local(choice.picture))}" />
      <figcaption>
        <b>{t(labels[index], { chance: percent(choice.chance) })}</b>
        {local(choice.text)}
      </figcaption>
    </figure>
  {/each}
</div>
<p>{local(shown.reason)}</p>

<style>
  .pair {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 17rem));
    gap: 0.5rem;
  }

  img,
  b {
    display: block;
    width: 100%;
  }
</style>
