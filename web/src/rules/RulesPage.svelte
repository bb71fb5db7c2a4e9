<script lang="ts">
  import { t } from "$src/lib/language.svelte";
  import { route } from "$src/lib/router.svelte";
  import GamePage from "$src/site/GamePage.svelte";
  import Reference from "./Reference.svelte";
</script>

<GamePage title={t("page-rules")}>
  {#snippet children(game)}<Reference game={game.id} query={route.param("q") ?? ""} />{/snippet}
</GamePage>
