<script lang="ts">
  import { t } from "$src/lib/language.svelte";
  import GamePage from "$src/site/GamePage.svelte";
  import NewMatch from "./NewMatch.svelte";
</script>

<GamePage title={t("page-new-match")}>
  {#snippet children(game)}<NewMatch {game} />{/snippet}
</GamePage>
