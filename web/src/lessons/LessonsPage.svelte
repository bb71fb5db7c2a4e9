<script lang="ts">
  import { local, t } from "$src/lib/language.svelte";
  import GamePage from "$src/site/GamePage.svelte";
  import { Icon, Loading } from "$src/ui";
  import { listLessons, progress } from "./progress.svelte";
</script>

<GamePage title={t("page-learn")}>
  {#snippet children(game)}
    <p class="muted">{t("page-learn-intro")}</p>
    <Loading from={() => listLessons(game.id)}>
      {#snippet children(lessons)}
        {const left = $derived(lessons.filter(({ id }) => !progress.has(game.id, id)))}
        {const done = $derived(lessons.length - left.length)}
        {#if lessons.length}<label class="row small">
            {t("page-learn-progress", { done, count: lessons.length })}
            <progress class="grow" value={done} max={lessons.length}></progress>
          </label>{:else}<p>{t("page-learn-none")}</p>{/if}
        <ol class="plain stack">
          {#each lessons as lesson, index (lesson.id)}
            {const complete = $derived(!left.includes(lesson))}
            <li>
              <a
                class={["panel", { next: lesson === left[0] }]}
                href="#/lesson/{game.id}/{lesson.id}"
              >
                <span class={["number", { complete }]}>
                  {#if complete}
                    <Icon name="check" /><span class="sr-only">{t("page-lesson-complete")}</span>
                  {:else}
                    {index + 1}
                  {/if}
                </span>
                <span class="grow">
                  <b>{lesson.title ? local(lesson.title) : lesson.id}</b>
                  {#if lesson.summary}<span class="muted small">{local(lesson.summary)}</span>{/if}
                </span>
                <Icon name="right" />
              </a>
            </li>
          {/each}
        </ol>
      {/snippet}
    </Loading>
  {/snippet}
</GamePage>

<style>
  a {
    display: flex;
    gap: 0.9rem;
    align-items: center;
    padding-block: 0.8rem;
    color: inherit;
    text-decoration: none;
  }

  a:hover,
  .next {
    border-color: var(--accent);
  }

  .grow > * {
    display: block;
  }

  .number {
    display: grid;
    flex: none;
    place-items: center;
    width: 2.5rem;
    height: 2.5rem;
    border-radius: 50%;
    background: var(--sunken);
    font: 700 1.1rem var(--font);
  }

  .next .number {
    background: var(--gold);
    color: var(--on-gold);
  }

  .complete {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
