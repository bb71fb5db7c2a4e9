<script lang="ts">
  import Card from "../Card.svelte";
  import { t } from "$src/lib/language.svelte";
  import Face from "$src/workshop/Face.svelte";
  import type { PreviewProps } from "$src/workshop/kinds";
  import { catalogueOf } from "./catalogue";

  let { id, pack }: PreviewProps = $props();
  const card = $derived(catalogueOf(pack).cards.find((each) => each.id === id));
</script>

{#if card}
  <Face><Card {card} /></Face>
  {#each card.keywords as keyword, index (index)}
    <p class="small"><b>{card.keyword_names[index]}.</b> {t(`kumite-keyword-${keyword}-text`)}</p>
  {/each}
{/if}
