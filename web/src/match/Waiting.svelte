<!-- An online match whose second seat is still free. -->
<script lang="ts">
  import { request } from "$src/api/client";
  import { t } from "$src/lib/language.svelte";
  import { report } from "$src/lib/overlay.svelte";
  import { go } from "$src/lib/router.svelte";
  import { nameTab } from "$src/lib/tab.svelte";
  import MatchDetails from "$src/lobby/MatchDetails.svelte";
  import { Button } from "$src/ui";
  import AlertSettings from "./AlertSettings.svelte";
  import Links from "./Links.svelte";
  import type { Match } from "./match.svelte";

  let { match }: { match: Match } = $props();

  const { event, challenge } = $derived(match.now);
  const help = $derived(
    event || challenge ? t("rivals-waiting", { kind: challenge }) : t("page-waiting-help"),
  );

  const withdraw = () =>
    request(match.path(""), { method: "DELETE", token: match.token }).then(
      () => go(event ? `#/event/${event}` : "#/rivals"),
      report,
    );

  nameTab(() => t("page-status-waiting"));
</script>

<MatchDetails
  title={t("page-status-waiting")}
  match={match.now}
  details={match.details}
  you={match.now.seat}
>
  <p role="status">{match.connection.up ? help : t("page-reconnecting")}</p>
  {#if match.now.seats.length && (event || challenge)}
    <Button onclick={withdraw}>{t("rivals-withdraw")}</Button>
    {#if event}<Button icon="back" href="#/event/{event}">{t("event-back")}</Button>{/if}
  {/if}
  {#if match.now.seats.length}<Links {match} /><AlertSettings />{/if}
</MatchDetails>
