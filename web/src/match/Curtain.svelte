<!-- At a shared screen, keeps a hand out of sight until its owner has the device. -->
<script lang="ts">
  import { sideName } from "$src/api/games";
  import { t } from "$src/lib/language.svelte";
  import Sheet from "$src/stage/Sheet.svelte";
  import { Button } from "$src/ui";
  import type { Match } from "./match.svelte";

  let { match }: { match: Match } = $props();
  const { seat, players } = $derived(match.now);
</script>

<Sheet title={t("page-curtain", { name: match.nameOf(seat) })}>
  <!-- The keyboard starts here and not on the button, which a doubled Enter would press. -->
  <p class="muted" tabindex="-1" data-first>
    {t("page-curtain-help", { name: sideName(match.details, players[seat].side) })}
  </p>
  <Button kind="quiet" small onclick={() => (match.openHands = true)}>
    {t("page-open-hands")}
  </Button>
  <Button kind="primary" icon="eye" data-lift onclick={() => match.liftCurtain()}>
    {t("page-curtain-lift")}
  </Button>
</Sheet>

<style>
  p {
    outline: none;
  }

  /* Clear of the commit button, which the last player has just pressed. */
  p ~ :global(.button) {
    width: 55%;
  }
</style>
