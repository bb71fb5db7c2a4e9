<!-- The switches of the standing answers: those of one game, or else of them all. -->
<script lang="ts">
  import { listGames } from "$src/api/games";
  import { t } from "$src/lib/language.svelte";
  import { Loading } from "$src/ui";
  import { NO_CARD_FITS, standing } from "./standing.svelte";

  let { game }: { game?: string } = $props();
</script>

{#snippet box(name: string, label: string)}
  <label class="check">
    <input type="checkbox" checked={standing.has(name)} onchange={() => standing.toggle(name)} />
    {label}
  </label>
{/snippet}

<details>
  <summary>{t("page-standing")}</summary>
  <p class="muted small">{t("page-standing-help")}</p>
  {@render box(NO_CARD_FITS, t("page-standing-no-card-fits"))}
  <p class="muted small">{t("page-standing-wait")}</p>
  <Loading from={listGames}>
    {#snippet children(games)}
      {#each games.filter(({ id }) => id === (game ?? id)) as { id, standing_answers } (id)}
        {#if !game}<h3>{t(`${id}-title`)}</h3>{/if}
        {#each standing_answers.filter((name) => name !== NO_CARD_FITS) as name (name)}
          {@render box(name, t(`${id}-standing-${name}`))}
        {/each}
      {/each}
    {/snippet}
  </Loading>
</details>

<style>
  details {
    grid-column: 1 / -1;
  }

  summary {
    font-weight: 600;
    line-height: var(--tap);
  }

  label,
  h3 {
    margin-top: 0.4rem;
  }
</style>
