<!-- Cards by their faces, each with how many copies there are. -->
<script lang="ts">
  import { t } from "$src/lib/language.svelte";
  import Card from "./Card.svelte";
  import type { Catalogue } from "./types";

  let { catalogue, copies }: { catalogue: Catalogue; copies: Record<string, number> } = $props();
  const cards = $derived(
    catalogue.cards.filter(({ id }) => Object.hasOwn(copies, id) && copies[id]),
  );
</script>

<ul class="plain">
  {#each cards as card (card.id)}
    <li><Card {card} /><b>× {copies[card.id]}</b></li>
  {:else}
    <li class="muted">{t("kumite-page-no-cards")}</li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9.5rem, 1fr));
    gap: 0.6rem;
    text-align: center;
  }
</style>
