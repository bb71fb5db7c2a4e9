<!-- The most pressing of: a lost connection, somebody's absence, an offer, a hint. -->
<script lang="ts">
  import { playerName } from "$src/api/games";
  import type { Action } from "$src/games/contract";
  import { local, t, timeLeft } from "$src/lib/language.svelte";
  import Banner from "$src/stage/Banner.svelte";
  import { Button } from "$src/ui";
  import { rematchOffer } from "./labels";
  import type { Match } from "./match.svelte";
  import Rematch from "./Rematch.svelte";

  let { match, onrematch }: { match: Match; onrematch: () => void } = $props();
  const { now, hint } = $derived(match);
  const rival = $derived(1 - now.seat);
  const ownTime = $derived(match.online ? match.timers.untilClaim(now.seat) : null);
  const rivalsTime = $derived(match.online ? match.timers.untilClaim(rival) : null);
  const offer = $derived(rematchOffer(now));
  let answered: unknown;

  /** Any touch shows that he has not gone. */
  function stay() {
    if (ownTime === null || answered === now) return;
    answered = now;
    match.send({ type: "here" });
  }

  const answer = (accept: boolean) =>
    match.send({ type: "answer-undo", version: now.version, accept });
</script>

<svelte:window onclickcapture={stay} onkeydowncapture={stay} />

{#if !match.connection.up}
  <Banner icon="globe" text={t("page-reconnecting")} />
{:else if ownTime !== null}
  <Banner
    icon="alert"
    text={ownTime ? t("page-away-you", { time: timeLeft(ownTime) }) : t("page-away-you-now")}
  >
    <Button small kind="primary">{t("page-here")}</Button>
  </Banner>
{:else if rivalsTime === 0 && !hint}
  <Banner icon="clock" text={t("page-away-gone", { name: match.nameOf(rival) })}>
    <Button small kind="primary" onclick={() => match.send({ type: "claim" })}>
      {t("page-claim")}
    </Button>
  </Banner>
{:else if offer}
  <Banner icon="repeat" text={offer}><Rematch {match} small onopen={onrematch} /></Banner>
{:else if now.undo_offer !== null && now.undo_offer === now.seat}
  <Banner icon="undo" text={t("page-undo-asked")} />
{:else if now.undo_offer !== null && now.seats.length}
  {const name = $derived(playerName(now.players[now.undo_offer], now.undo_offer))}
  <Banner icon="undo" text={t("page-undo-offer", { name })}>
    <Button small kind="primary" onclick={() => answer(true)}>{t("page-accept")}</Button>
    <Button small onclick={() => answer(false)}>{t("page-decline")}</Button>
  </Banner>
{:else if now.hints_offer === rival}
  <Banner icon="hint" text={t("hints-offer", { name: match.nameOf(rival) })}>
    <Button small kind="primary" onclick={() => match.agreeToHints(true)}>
      {t("page-accept")}
    </Button>
    <Button small onclick={() => match.agreeToHints(false)}>{t("page-decline")}</Button>
  </Banner>
{:else if now.hints_offer === now.seat}
  <Banner icon="hint" text={t("hints-asked")} />
{:else if hint && match.phase === "deciding"}
  <Banner icon="hint" text={local(hint.text)} more={local(hint.reason)}>
    <Button small kind="primary" onclick={() => match.act(hint.action as Action)}>
      {t("page-hint-play")}
    </Button>
    <Button
      small
      kind="quiet"
      icon="close"
      label={t("page-close")}
      onclick={() => match.dismissHint()}
    />
  </Banner>
{:else if rivalsTime !== null && !now.your_turn}
  <Banner icon="clock" text={t("page-away-rival", { time: timeLeft(rivalsTime) })} />
{/if}
