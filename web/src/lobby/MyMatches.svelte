<!-- The player's matches, those that await the user first. -->
<script lang="ts">
  import { api, request } from "$src/api/client";
  import type { MatchSummary, Schemas } from "$src/api/types";
  import { dateTime, t } from "$src/lib/language.svelte";
  import { report } from "$src/lib/overlay.svelte";
  import { Refused } from "$src/lib/refusal";
  import { nameTab } from "$src/lib/tab.svelte";
  import { matchTitle, statusLabel } from "$src/match/labels";
  import { me } from "$src/players/me.svelte";
  import { Button, Confirm, Icon } from "$src/ui";
  import { listLoose, matchPath, seatTokens } from "./seatTokens.svelte";

  const REFRESH = 15_000;
  const EVERY = 1_000_000;
  const FIRST = 8;
  const ICONS = { bot: "bot", shared: "people", online: "globe" } as const;

  let { matches = $bindable() }: { matches: MatchSummary[] } = $props();
  let all = $state(false);
  let earlier = $state(0);
  let damaged = $state.raw<string[]>([]);
  let deleting = $state<string | null>(null);

  const awaited = (match: MatchSummary) => match.your_turn && match.mode === "online";
  const rank = (match: MatchSummary) => (awaited(match) ? 0 : match.status === "finished" ? 2 : 1);

  /** It must be conceded first, from its own page. */
  const live = (match: MatchSummary) =>
    (match.mode === "online" || match.event) && match.status === "playing";

  async function refresh() {
    const query = { finished: all ? EVERY : FIRST };
    const asking = [api<Schemas["MyMatches"]>("/api/me/matches", { query }), listLoose()] as const;
    const [own, loose] = await Promise.all(asking).catch(async (error) => {
      if (error instanceof Refused && error.status === 401) await me.sync();
      throw error;
    });
    const lists = loose ? [loose, own] : [own];
    const byId = new Map(lists.flatMap((list) => list.matches).map((match) => [match.id, match]));
    matches = [...byId.values()].sort((a, b) => rank(a) - rank(b) || b.updated - a.updated);
    damaged = [...new Set(lists.flatMap((list) => list.damaged))];
    earlier = own.earlier;
  }

  $effect(() => {
    refresh().catch(report);
    // The list that is showing stays good enough while the server is away.
    const timer = setInterval(() => refresh().catch(() => undefined), REFRESH);
    return () => clearInterval(timer);
  });

  nameTab(
    () => "",
    () => matches.some(awaited),
  );

  async function remove(id: string) {
    await request(matchPath(id), { method: "DELETE", token: await seatTokens.fetch(id) });
    seatTokens.drop(id);
    await refresh();
  }
</script>

{#snippet deleteButton(id: string)}
  <Button kind="quiet" icon="trash" label={t("page-delete")} onclick={() => (deleting = id)} />
{/snippet}

<section class="stack" aria-labelledby="my-matches">
  <div class="row">
    <h2 id="my-matches" class="grow">{t("page-my-matches")}</h2>
    <Button small icon="upload" href="#/replay">{t("page-open-record")}</Button>
  </div>
  {#if matches.length || damaged.length}
    <ul class="plain panel">
      {#each all ? matches : matches.slice(0, FIRST) as match (match.id)}
        <li>
          <a href="#/match/{match.id}">
            <Icon name={ICONS[match.mode]} />
            <span class="grow">
              <b class="clip">{matchTitle(match)}</b>
              <span class="row small muted">
                <span class={["chip", { gold: match.your_turn }]}>{statusLabel(match)}</span>
                {dateTime(match.updated * 1000)}
              </span>
            </span>
          </a>
          {#if match.status !== "waiting"}
            <span class="extras">
              <Button
                kind="quiet"
                icon="play"
                label={t("page-replay")}
                href="#/replay/{match.id}"
              />
              <Button
                kind="quiet"
                icon="chart"
                label={t("review-title")}
                href="#/review/{match.id}"
              />
            </span>
          {/if}
          {#if live(match)}<span class="gap"></span>{:else}{@render deleteButton(match.id)}{/if}
        </li>
      {/each}
      {#each damaged as id (id)}
        <li>
          <p class="muted"><Icon name="alert" />{t("player-match-damaged")}</p>
          {@render deleteButton(id)}
        </li>
      {/each}
    </ul>
    {#if !all && matches.length + earlier > FIRST}
      <Button kind="quiet" icon="down" onclick={() => (all = true)}>
        {t("page-show-all", { count: matches.length + earlier })}
      </Button>
    {/if}
  {:else}
    <p class="muted">{t("page-no-matches")}</p>
  {/if}
</section>

{#if deleting}
  <Confirm
    action={t("page-delete")}
    warning={t("page-delete-warning")}
    onconfirm={() => deleting && remove(deleting).catch(report)}
    onclose={() => (deleting = null)}
  />
{/if}

<style>
  section {
    margin-top: 0.75rem;
  }

  ul {
    padding: 0;
    overflow: hidden;
  }

  li {
    display: flex;
    align-items: center;
    padding-right: 0.25rem;
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  li:hover {
    background: var(--bg);
  }

  a,
  li p {
    display: flex;
    flex: 1;
    gap: 0.8rem;
    align-items: center;
    min-width: 0;
    padding: 0.6rem 0 0.6rem 0.9rem;
    color: inherit;
    text-decoration: none;
    outline-offset: -3px;
  }

  b {
    display: block;
  }

  a .row {
    row-gap: 0;
  }

  .gap {
    width: var(--tap);
  }

  .extras {
    display: flex;
  }

  @media (width < 36rem) {
    .extras {
      display: none;
    }
  }
</style>
