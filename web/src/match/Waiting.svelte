<!-- An online match whose second seat is still free. -->
<script lang="ts">
  import { t } from "$src/lib/language.svelte";
  import { nameTab } from "$src/lib/tab.svelte";
  import MatchDetails from "$src/lobby/MatchDetails.svelte";
  import AlertSettings from "./AlertSettings.svelte";
  import Links from "./Links.svelte";
  import type { Match } from "./match.svelte";

  let { match }: { match: Match } = $props();

  nameTab(() => t("page-status-waiting"));
</script>

<MatchDetails
  title={t("page-status-waiting")}
  match={match.now}
  details={match.details}
  you={match.now.seat}
>
  <p role="status">{match.connection.up ? t("page-waiting-help") : t("page-reconnecting")}</p>
  {#if match.now.seats.length}<Links {match} /><AlertSettings />{/if}
</MatchDetails>
