<!-- The buttons that offer, accept, decline or open a rematch. -->
<script lang="ts">
  import { t } from "$src/lib/language.svelte";
  import { Button } from "$src/ui";
  import type { Match } from "./match.svelte";

  let { match, small, onopen }: { match: Match; small?: boolean; onopen: () => void } = $props();

  const { now } = $derived(match);
  const offer = $derived(now.rematch_offer);
  const answer = (accept: boolean) => match.send({ type: "rematch", accept });
</script>

{#if now.next_match}
  <Button {small} kind="primary" icon="repeat" onclick={onopen}>{t("page-rematch-open")}</Button>
{:else if now.seats.length}
  {#if offer !== null}
    <Button {small} onclick={() => answer(false)}>
      {offer === now.seat ? t("page-cancel") : t("page-decline")}
    </Button>
  {/if}
  {#if offer !== now.seat}
    <Button {small} kind="primary" icon={small ? undefined : "repeat"} onclick={() => answer(true)}>
      {small ? t("page-accept") : t("page-rematch")}
    </Button>
  {/if}
{/if}
