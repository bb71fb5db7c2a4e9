<!-- A lesson on the board, with its text beside it. -->
<script lang="ts">
  import { onDestroy } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import type { Action } from "$src/games/contract";
  import { language, local, t } from "$src/lib/language.svelte";
  import { nameTab } from "$src/lib/tab.svelte";
  import Prose from "$src/rules/Prose.svelte";
  import Stage, { type Viewpoint } from "$src/stage/Stage.svelte";
  import { Button } from "$src/ui";
  import type { Lesson } from "./lesson.svelte";
  import { listLessons } from "./progress.svelte";

  let { lesson }: { lesson: Lesson } = $props();
  let coach = $state<HTMLElement>();

  const { game, playback, now, replies } = $derived(lesson);
  const { snapshot, complete } = $derived(now);
  const wanted = $derived(playback.behind ? null : (now.wanted as Action | null));
  const title = $derived(now.lesson.title ? local(now.lesson.title) : lesson.id);
  const phase = $derived.by(() => {
    if (playback.behind) return "playback";
    if (lesson.sending) return "sending";
    return complete ? "over" : wanted ? "deciding" : "reading";
  });

  // A short phone needs the room for the board's own buttons, so ours go up to the header.
  const short = new MediaQuery("(max-height: 46rem) and (max-width: 44rem)");
  const inHeader = $derived(short.current && !!wanted);
  const kind = $derived(inHeader ? "quiet" : "plain");

  const view: Viewpoint = $derived({
    board: (playback.behind && playback.board) || snapshot.board,
    hand: snapshot.hand,
    seat: snapshot.seat,
    toAct: wanted ? snapshot.seat : -1,
    prompt: wanted && snapshot.prompt,
    controls: wanted && snapshot.controls,
    hint: wanted,
    act: lesson.reply,
    preview: lesson.preview,
  });

  async function following(): Promise<string | undefined> {
    const ids = (await listLessons(game).catch(() => [])).map(({ id }) => id);
    return ids[ids.indexOf(lesson.id) + 1];
  }

  function rewind(text: HTMLElement) {
    if (now.say) text.scrollTop = 0;
  }

  // The keyboard goes on with Enter, wherever the last step left it.
  $effect(() => {
    if (phase === "reading") coach?.querySelector<HTMLElement>("[data-next]")?.focus();
  });

  nameTab(() => title);
  onDestroy(() => lesson.close());
</script>

{#snippet stepBack()}
  <Button
    small
    {kind}
    icon="left"
    label={t("page-lesson-back")}
    disabled={!replies.length}
    onclick={() => lesson.back()}
  />
{/snippet}

{#snippet showMe()}
  <Button small {kind} onclick={() => lesson.reply(wanted)}>{t("page-lesson-show")}</Button>
{/snippet}

<Stage
  {playback}
  details={lesson.details}
  players={snapshot.players}
  {view}
  you={snapshot.seat}
  back="#/learn/{game}"
  {phase}
  version={replies.length}
>
  {#snippet status()}<span class="clip">{title}</span>{/snippet}

  {#snippet tools()}
    {#if inHeader}{@render stepBack()}{@render showMe()}{/if}
  {/snippet}

  {#snippet dock()}
    <section class="coach" aria-label={t("page-lesson")} bind:this={coach}>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
      <div class="text" aria-live="polite" tabindex="0" {@attach rewind}>
        {#if playback.behind}
          <p class="muted">{t("page-lesson-watch")}</p>
        {:else if complete}
          <h2>{t("page-lesson-complete")}</h2>
        {:else if now.say}
          {#key now}<Prose parts={now.prose[language.current]} />{/key}
        {/if}
      </div>
      {#if !inHeader}<div class="row">
          {@render stepBack()}
          <progress
            class="grow"
            aria-label={t("page-lesson")}
            value={replies.length}
            max={now.lesson.stops}
          ></progress>
          {#if playback.behind}
            <Button small kind="primary" disabled>{t("page-lesson-on")}</Button>
          {:else if complete}
            {#await following() then next}
              <Button
                small
                kind="primary"
                href={next ? `#/lesson/${game}/${next}` : `#/new/${game}`}
              >
                {next ? t("page-lesson-next") : t("page-lesson-play")}
              </Button>
            {/await}
          {:else if wanted}
            {@render showMe()}
            <!-- It takes the place of Continue, so that a doubled tap there plays nothing. -->
            <span class="chip gold turn">{t("page-your-turn")}</span>
          {:else}
            <Button small kind="primary" data-next onclick={() => lesson.reply(null)}>
              {t("page-lesson-on")}
            </Button>
          {/if}
        </div>{/if}
    </section>
  {/snippet}
</Stage>

<style>
  .coach {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.35rem;
  }

  /* A fixed height, so that the board keeps its size from step to step. */
  .text {
    height: 5.9em;
    padding-inline: 0.25rem;
    overflow-y: auto;
    font-size: 0.9rem;
    line-height: 1.3;
  }

  progress {
    width: 0;
  }

  .row {
    flex-wrap: nowrap;
  }

  .turn {
    justify-content: center;
    min-width: 5.5rem;
  }

  @media (max-height: 32rem) and (orientation: landscape) {
    .text {
      height: calc(100dvh - 7rem);
    }
  }

  @media (min-width: 64rem) {
    .coach {
      gap: 0.75rem;
      padding: 0.75rem;
      border-radius: var(--radius);
      background: var(--sunken);
      box-shadow: inset 0 3px var(--gold);
    }

    .text {
      height: auto;
      min-height: 11em;
      padding: 0;
      font-size: 1rem;
      line-height: 1.45;
    }
  }
</style>
