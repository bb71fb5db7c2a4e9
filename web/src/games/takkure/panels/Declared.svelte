<!-- The second action that a coach is being asked to answer, with the cards played so far. -->
<script lang="ts">
  import { useSay } from "$src/lib/naming";
  import type { Controls } from "../types";

  let { declared }: { declared: NonNullable<Controls["declared"]> } = $props();
  const { player, action, cards } = $derived(declared);
  const say = useSay();
</script>

<p data-declared>
  <b>{say("takkure-page-declared", { receiver: null, ...action, player })}</b>
  {#if action.boost}{say("takkure-page-boost", action)}.{/if}
  {cards.map((card) => `${say("takkure-page-card-on", card)}.`).join(" ")}
</p>
