<!-- `#/match/ID` with this browser's token, or `#/watch/ID/TOKEN` with a spectator's. -->
<script lang="ts">
  import { onDestroy } from "svelte";
  import { t } from "$src/lib/language.svelte";
  import { route } from "$src/lib/router.svelte";
  import { seatTokens } from "$src/lobby/seatTokens.svelte";
  import DeadEnd from "$src/site/DeadEnd.svelte";
  import Site from "$src/site/Site.svelte";
  import { alertPlayer } from "./alerts.svelte";
  import { Match } from "./match.svelte";
  import Table from "./Table.svelte";
  import Waiting from "./Waiting.svelte";

  const [, id = "", token = seatTokens.tokenOf(id)] = route.parts;
  const match = token ? new Match(id, token) : null;

  if (match) {
    match.openHands = route.param("open") === "1";
    alertPlayer(match);
  }

  onDestroy(() => match?.close());
</script>

{#if !match}
  <Site><DeadEnd refusal={{ code: "page-match-not-here" }} /></Site>
{:else if match.connection.ended}
  <Site><DeadEnd refusal={match.connection.ended} /></Site>
{:else if !match.loaded}
  <main class="page muted">
    <p role="status">{match.connection.up ? "" : t("page-reconnecting")}</p>
  </main>
{:else if match.now.status === "waiting"}
  <Site><Waiting {match} /></Site>
{:else}
  <Table {match} />
{/if}
