<!-- One decision on the board. Whatever the user commits is graded, and not played. -->
<script lang="ts">
  import { api } from "$src/api/client";
  import type { Schemas } from "$src/api/types";
  import type { Action } from "$src/games/contract";
  import { progress } from "$src/lessons/progress.svelte";
  import { local, t } from "$src/lib/language.svelte";
  import { report } from "$src/lib/overlay.svelte";
  import Banner from "$src/stage/Banner.svelte";
  import { Playback } from "$src/stage/playback.svelte";
  import { previewer } from "$src/stage/previewer";
  import Stage from "$src/stage/Stage.svelte";
  import { Button, Dialog, Loading } from "$src/ui";
  import { removeMistake, type Puzzle } from "./analysis.svelte";
  import Comparison from "./Comparison.svelte";

  interface Props {
    puzzle: Puzzle;
    content?: string | null;
    back: string;
    next?: string;
  }

  let { puzzle, content, back, next }: Props = $props();
  let outcome = $state.raw<Schemas["PuzzleGrade"]>();
  let gaveUp = $state(false);
  let tries = $state(0);
  const sent: Action[] = [];

  const body = $derived({ puzzle, content });

  async function grade(actions: unknown[]) {
    await api<typeof outcome>("/api/puzzles/answer", { body: { ...body, actions } }).then(
      (answer) => (outcome = answer),
      report,
    );
    if (!outcome?.right || gaveUp) return;
    if (puzzle.only) progress.add(puzzle.game, `puzzle-${puzzle.id}`);
    else await removeMistake(puzzle).catch(report);
  }

  /** A walk comes a step at a time, and is graded whole. */
  async function act(action: Action) {
    if (sent.push(action) === 1) setTimeout(() => grade(sent.splice(0)));
    return true;
  }

  function again() {
    outcome = undefined;
    gaveUp = false;
    tries++;
  }
</script>

<Loading from={() => api<Schemas["PuzzlePosition"]>("/api/puzzles/position", { body })}>
  {#snippet children(position)}
    {const preview = $derived(previewer("/api/puzzles/preview", { body }))}
    {#key tries}
      <Stage
        playback={new Playback(puzzle.game)}
        details={position.details}
        players={position.players}
        view={{ ...position, toAct: position.seat, hint: null, act, preview }}
        you={position.seat}
        {back}
        phase="deciding"
      >
        {#snippet status()}<span class="clip">{local(puzzle.title)}</span>{/snippet}
        {#snippet banner()}
          <Banner icon="hint" text={t("puzzle-task")}>
            <Button small onclick={() => ((gaveUp = true), grade(puzzle.best))}>
              {t("puzzle-show")}
            </Button>
          </Banner>
        {/snippet}
      </Stage>
    {/key}
  {/snippet}
</Loading>

{#if outcome}
  {const { right } = $derived(outcome)}
  <Dialog
    title={t(gaveUp ? "puzzle-show" : right ? "puzzle-right" : "puzzle-wrong")}
    onclose={again}
  >
    <Comparison
      shown={outcome}
      labels={[right ? "puzzle-tempting" : "review-played", "review-better"]}
    />
    {#snippet actions()}
      <Button onclick={again}>{t("review-try")}</Button>
      <Button kind="primary" href={next ?? back}>{t(next ? "puzzle-next" : "page-close")}</Button>
    {/snippet}
  </Dialog>
{/if}
