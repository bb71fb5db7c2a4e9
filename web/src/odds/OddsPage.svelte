<script lang="ts">
  import { api } from "$src/api/client";
  import { part } from "$src/games/parts";
  import { t } from "$src/lib/language.svelte";
  import GamePage from "$src/site/GamePage.svelte";
  import { Loading } from "$src/ui";

  const asking =
    (game: string) =>
    <Answer,>(calculator: string, question: object) =>
      api<Answer>(`/api/games/${game}/odds/${calculator}`, { body: question });
</script>

<GamePage title={t("page-odds-title")}>
  {#snippet children(game)}
    <Loading from={() => part(game.id, "Calculator")}>
      {#snippet children(Calculator)}
        {#if Calculator}<Calculator ask={asking(game.id)} />
          <p class="muted small">{t("page-odds-note")}</p>
        {:else}<p>{t("page-odds-none")}</p>{/if}
      {/snippet}
    </Loading>
  {/snippet}
</GamePage>
