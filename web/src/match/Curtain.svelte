<!-- At a shared screen, keeps a hand out of sight until its owner has the device. -->
<script lang="ts">
  import { sideName } from "$src/api/games";
  import { t } from "$src/lib/language.svelte";
  import Sheet from "$src/stage/Sheet.svelte";
  import { Button } from "$src/ui";
  import type { Match } from "./match.svelte";

  let { match }: { match: Match } = $props();
  const { seat, players } = $derived(match.now);
  const side = $derived(sideName(match.details, players[seat].side));
  const name = $derived(players[seat].name || side);
</script>

<Sheet title={t("page-curtain", { name })}>
  <p class="muted">
    {t("page-curtain-help", { name: side })}
  </p>
  <Button kind="primary" icon="eye" data-first onclick={() => (match.unveiled = seat)}>
    {t("page-curtain-lift")}
  </Button>
  <Button kind="quiet" small onclick={() => (match.openHands = true)}>
    {t("page-open-hands")}
  </Button>
</Sheet>
