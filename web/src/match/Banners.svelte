<!-- The most pressing of: a lost connection, an offer to undo, a hint. -->
<script lang="ts">
  import { playerName } from "$src/api/games";
  import { t } from "$src/lib/language.svelte";
  import { useSay } from "$src/lib/naming";
  import Banner from "$src/stage/Banner.svelte";
  import { Button } from "$src/ui";
  import type { Match } from "./match.svelte";

  let { match }: { match: Match } = $props();
  const { now, hint } = $derived(match);
  const say = useSay();

  const answer = (accept: boolean) =>
    match.send({ type: "answer-undo", version: now.version, accept });
</script>

{#if !match.connection.up}
  <Banner icon="globe" text={t("page-reconnecting")} />
{:else if now.undo_offer !== null && now.undo_offer === now.seat}
  <Banner icon="undo" text={t("page-undo-asked")} />
{:else if now.undo_offer !== null && now.seats.length}
  {const name = $derived(playerName(now.players[now.undo_offer], now.undo_offer))}
  <Banner icon="undo" text={t("page-undo-offer", { name })}>
    <Button small kind="primary" onclick={() => answer(true)}>{t("page-accept")}</Button>
    <Button small onclick={() => answer(false)}>{t("page-decline")}</Button>
  </Banner>
{:else if hint && match.phase === "deciding"}
  <Banner icon="hint" text={say(`${now.game}-action-${hint.kind}`, hint)}>
    <Button small kind="primary" onclick={() => match.act(hint)}>{t("page-hint-play")}</Button>
    <Button
      small
      kind="quiet"
      icon="close"
      label={t("page-close")}
      onclick={() => match.dismissHint()}
    />
  </Banner>
{/if}
