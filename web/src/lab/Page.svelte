<script lang="ts">
  import { listGames } from "$src/api/games";
  import { dateTime, t } from "$src/lib/language.svelte";
  import { route } from "$src/lib/router.svelte";
  import { nameTab } from "$src/lib/tab.svelte";
  import { Loading } from "$src/ui";
  import Form from "./Form.svelte";
  import Progress from "./Progress.svelte";
  import { jobs, type Job } from "./jobs";

  const id = $derived(route.parts[1]);
  nameTab(() => t("lab-page-title"));

  function title({ game, packs, matches }: Job): string {
    const content = packs.map((name) => name || t("lab-house-content")).join(" → ");
    return t("lab-page-entry", { name: t(`${game}-title`), content, count: matches });
  }
</script>

<div class={["page", { narrow: !id }]}>
  <h1>{t("lab-page-title")}</h1>
  {#if id}
    {#key id}<Progress {id} />{/key}
  {:else}
    <p class="muted">{t("lab-page-intro")}</p>
    <Loading from={listGames}>
      {#snippet children(games)}<Form {games} />{/snippet}
    </Loading>
    <Loading from={jobs.list}>
      {#snippet children(earlier)}{#if earlier.length}
          <section class="stack">
            <h2>{t("lab-page-earlier")}</h2>
            <ul class="plain stack">
              {#each earlier as entry (entry.id)}
                <li class="panel row">
                  <a class="grow" href="#/lab/{entry.id}">{title(entry)}</a>
                  <span class="muted small">{dateTime(entry.created * 1000)}</span>
                </li>
              {/each}
            </ul>
          </section>
        {/if}{/snippet}
    </Loading>
  {/if}
</div>

<style>
  a {
    flex-basis: 16rem;
  }
</style>
