<!-- A match that is outdated, comes from a newer Árbitro, or is damaged. -->
<script lang="ts">
  import type { Schemas } from "$src/api/types";
  import { t } from "$src/lib/language.svelte";
  import Sheet from "$src/stage/Sheet.svelte";
  import { Button } from "$src/ui";
  import type { Match } from "./match.svelte";

  interface Props {
    match: Match;
    problem: Schemas["Refusal"];
    onabandon: () => void;
  }

  let { match, problem, onabandon }: Props = $props();
  let updateFailed = $state(false);

  const seated = $derived(match.now.seats.length > 0);
</script>

{#if problem.code === "rules-changed" && !updateFailed}
  <Sheet title={t("page-status-outdated")}>
    <p>{t("page-outdated")}</p>
    {#if seated}
      <Button
        kind="primary"
        icon="play"
        data-first
        onclick={async () => (updateFailed = !(await match.continueUnderNewRules()))}
      >
        {t("page-outdated-continue")}
      </Button>
    {/if}
  </Sheet>
{:else if problem.code === "rules-too-new" || problem.code === "format-unknown"}
  <Sheet title={t("page-too-new")}>
    <p>{t(problem.code, problem.params)}</p>
    <p class="muted">{t("page-too-new-help")}</p>
  </Sheet>
{:else}
  <Sheet title={t("page-status-broken")}>
    <p>{t("match-broken")}</p>
    {#if seated}
      <Button icon="play" href="#/replay/{match.id}">{t("page-replay")}</Button>
      <Button kind="danger" icon="flag" onclick={onabandon}>{t("page-abandon")}</Button>
    {/if}
  </Sheet>
{/if}
