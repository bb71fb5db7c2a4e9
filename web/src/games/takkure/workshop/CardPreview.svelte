<script lang="ts">
  import Card from "../Card.svelte";
  import Face from "$src/workshop/Face.svelte";
  import type { PreviewProps } from "$src/workshop/kinds";
  import { catalogueOf } from "./catalogue";

  let { section, id, pack }: PreviewProps = $props();
  const { cards, sides } = $derived(catalogueOf(pack));
  const kind = $derived(section === "plays" ? "collective" : "individual");
  const card = $derived(cards.find((each) => each.id === id && each.kind === kind));
</script>

{#if card}
  <Face><Card {card} colour={sides.find((side) => side.id === card.team)?.colour} /></Face>
{/if}
