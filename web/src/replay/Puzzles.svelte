<!-- `#/puzzles/GAME` lists them, and `?puzzle=ID` poses one. -->
<script lang="ts">
  import { SvelteSet } from "svelte/reactivity";
  import { api } from "$src/api/client";
  import type { Schemas } from "$src/api/types";
  import { progress } from "$src/lessons/progress.svelte";
  import { local, t } from "$src/lib/language.svelte";
  import { report } from "$src/lib/overlay.svelte";
  import { route } from "$src/lib/router.svelte";
  import DeadEnd from "$src/site/DeadEnd.svelte";
  import GamePage from "$src/site/GamePage.svelte";
  import Site from "$src/site/Site.svelte";
  import { Button, Loading } from "$src/ui";
  import { removeMistake, type Puzzle } from "./analysis.svelte";
  import PuzzleScreen from "./PuzzleScreen.svelte";

  const posed = route.parts[1];
  const wanted = $derived(route.param("puzzle"));
  const shippedFor = (game: string) =>
    api<Puzzle[]>(`/api/games/${encodeURIComponent(game)}/puzzles`);
  const ownIn = async (game: string) => {
    const { puzzles, full } = await api<Schemas["Mistakes"]>("/api/me/mistakes");
    return { puzzles: puzzles.filter((puzzle) => puzzle.game === game), full };
  };
  const link = (puzzle?: Puzzle) => puzzle && `#/puzzles/${puzzle.game}?puzzle=${puzzle.id}`;

  /** As they are now: a mistake leaves the list once solved, and its screen must stay. */
  const inOrder = async (game: string) => [
    ...(await ownIn(game)).puzzles,
    ...(await shippedFor(game)),
  ];

  /** These keep their rows, or a doubled tap would remove the next one too. */
  const removed = new SvelteSet<string>();
  const remove = (puzzle: Puzzle) =>
    removeMistake(puzzle).then(() => removed.add(puzzle.id), report);
</script>

{#if wanted}
  <Loading from={() => inOrder(posed)}>
    {#snippet children(all)}
      {const at = $derived(all.findIndex(({ id }) => id === wanted))}
      {#key at}
        {#if at < 0}
          <Site><DeadEnd refusal={{ code: "page-not-found" }} /></Site>
        {:else}
          <PuzzleScreen puzzle={all[at]} back="#/puzzles/{all[at].game}" next={link(all[at + 1])} />
        {/if}
      {/key}
    {/snippet}
  </Loading>
{:else}
  <Site>
    <GamePage title={t("puzzle-page")}>
      {#snippet children({ id: game })}
        <p class="muted">{t("puzzle-intro")}</p>
        <Loading from={() => shippedFor(game)}>
          {#snippet children(shipped)}
            <p class="grid">
              {#each shipped as puzzle, index (puzzle)}
                {const solved = $derived(progress.has(game, `puzzle-${puzzle.id}`))}
                <Button
                  href={link(puzzle)}
                  kind={solved ? "primary" : "plain"}
                  small
                  label={t("puzzle-name", { number: index + 1, solved })}
                >
                  {index + 1}{solved ? " ✓" : ""}
                </Button>
              {/each}
            </p>
          {/snippet}
        </Loading>
        <h2>{t("puzzle-own")}</h2>
        <Loading from={() => ownIn(game)}>
          {#snippet children({ puzzles, full })}
            {#if full && !removed.size}<p>{t("puzzle-own-full")}</p>{/if}
            <div class="own">
              {#each puzzles as puzzle (puzzle)}
                {const gone = $derived(removed.has(puzzle.id))}
                <Button href={gone ? undefined : link(puzzle)} disabled={gone}>
                  <svelte:element this={gone ? "s" : "span"}>{local(puzzle.title)}</svelte:element>
                </Button>
                <Button
                  kind="quiet"
                  icon="trash"
                  label={t("puzzle-own-remove")}
                  disabled={gone}
                  onclick={() => remove(puzzle)}
                />
              {:else}
                <p class="muted">{t("puzzle-own-none")}</p>
              {/each}
            </div>
          {/snippet}
        </Loading>
      {/snippet}
    </GamePage>
  </Site>
{/if}

<style>
  .own {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0.5rem;
  }

  .grid {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(3.6rem, 1fr));
    gap: 0.5rem;
  }
</style>
