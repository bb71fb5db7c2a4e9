<!-- A match that cannot go on as it stands: the rules have changed, or its checkpoint is damaged. -->
<script lang="ts">
  import { t } from "$src/lib/language.svelte";
  import Sheet from "$src/stage/Sheet.svelte";
  import { Button } from "$src/ui";
  import type { Match } from "./match.svelte";

  let { match }: { match: Match } = $props();
  const outdated = $derived(match.now.status === "outdated");
</script>

<Sheet title={t("page-status-stalled")}>
  <p>{outdated ? t("rules-changed") : t("match-broken")}</p>
  {#if outdated}
    <Button kind="primary" icon="undo" onclick={() => match.send({ type: "rewind" })}>
      {t("page-rewind")}
    </Button>
  {/if}
  <Button icon="play" href="#/replay/{match.id}">{t("page-replay")}</Button>
  <Button kind="danger" icon="flag" onclick={() => match.send({ type: "abandon" })}>
    {t("page-abandon")}
  </Button>
</Sheet>
