<script lang="ts">
  import { listGames, type GameInfo } from "$src/api/games";
  import type { MatchSummary } from "$src/api/types";
  import Cover from "$src/games/Cover.svelte";
  import { optional, t } from "$src/lib/language.svelte";
  import { report } from "$src/lib/overlay.svelte";
  import { matchTitle, statusLabel } from "$src/match/labels";
  import { Button, Icon, Loading } from "$src/ui";
  import type { IconName } from "$src/ui/icons";
  import Challenges from "./Challenges.svelte";
  import MyMatches from "./MyMatches.svelte";
  import { botAmong, startMatch } from "./seatTokens.svelte";

  let starting = $state(false);
  let matches = $state.raw<MatchSummary[]>([]);

  const awaitingUser = $derived(matches.find((match) => match.your_turn));

  /** What else there is to do: a route, an icon, a title and a line about it. */
  const more: [string, IconName, string, string][] = $derived([
    ["puzzles", "hint", t("puzzle-page"), t("puzzle-about")],
    ["companion", "dice", t("companion-title"), t("companion-about")],
    ["rivals", "globe", t("rivals-title"), t("rivals-about")],
    ["events", "trophy", t("event-title"), t("event-about")],
  ]);

  async function quickMatch(game: GameInfo) {
    starting = true;
    await startMatch({ game: game.id, bot: botAmong(game.bots) }).catch(report);
    starting = false;
  }
</script>

<div class="page">
  <div class="welcome">
    <h1>{t("page-welcome")}</h1>
    <p class="muted">{t("page-welcome-more")}</p>
  </div>

  {#if awaitingUser}
    <a class="resume panel awaited" href="#/match/{awaitingUser.id}">
      <span class="grow">
        <b>{t("page-resume")}</b>
        <span class="clip small">{matchTitle(awaitingUser)} · {statusLabel(awaitingUser)}</span>
      </span>
      <Icon name="right" />
    </a>
  {/if}

  <Challenges />

  <Loading from={listGames}>
    {#snippet children(games)}
      <div class="games">
        {#each games as game (game.id)}
          <section class="panel" aria-labelledby="game-{game.id}">
            <div class="art"><Cover game={game.id} /></div>
            <div class="about">
              <h2 id="game-{game.id}">{t(`${game.id}-title`)}</h2>
              <p class="muted">{optional(`${game.id}-tagline`)}</p>
              <Button
                kind="primary"
                icon="play"
                disabled={starting}
                onclick={() => quickMatch(game)}
              >
                {t("page-quick-match")}
                <span class="rival">{t("page-quick-rival", { bot: botAmong(game.bots) })}</span>
              </Button>
              <div class="row">
                <Button icon="people" href="#/new/{game.id}">
                  {t("page-new-match")}
                </Button>
                <Button icon="learn" href="#/learn/{game.id}">
                  {t("page-learn")}
                </Button>
              </div>
            </div>
          </section>
        {/each}
      </div>
      <div class="games more">
        {#each more as [section, icon, title, about] (section)}
          <a class="entry panel row" href="#/{section}">
            <Icon name={icon} size={26} />
            <span class="grow"><b>{title}</b><small>{about}</small></span>
          </a>
        {/each}
      </div>
      <MyMatches bind:matches />
    {/snippet}
  </Loading>
</div>

<style>
  .welcome {
    display: grid;
    gap: 0.35rem;
  }

  .games {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    gap: 1.25rem;
  }

  .more {
    grid-template-columns: repeat(auto-fit, minmax(min(15rem, 100%), 1fr));
    gap: 0.75rem;
  }

  .more a {
    gap: 0.8rem;
    padding-block: 0.6rem;
  }

  section {
    display: grid;
    grid-template-rows: auto 1fr;
    padding: 0;
    overflow: hidden;
  }

  .art {
    height: clamp(7.5rem, 20vw, 14rem);
  }

  .about {
    display: grid;
    grid-template-rows: auto 1fr;
    gap: 0.5rem;
    padding: 0.9rem 1rem 1rem;
  }

  h2 {
    font-size: 1.6rem;
  }

  .about p {
    margin-bottom: 0.25rem;
  }

  .about .row > :global(.button) {
    flex: auto;
    padding-inline: 0.4em;
  }

  .resume {
    display: flex;
    gap: 0.75rem;
    align-items: center;
    padding: 0.6rem 1rem;
    color: inherit;
    text-decoration: none;
  }

  .resume .clip {
    display: block;
  }

  .rival {
    font-size: 0.85rem;
    font-weight: 400;
  }
</style>
