<!-- This browser's matches, those that await the user first. -->
<script lang="ts">
  import { api, request } from "$src/api/client";
  import type { MatchSummary, Schemas } from "$src/api/types";
  import { dateTime, t } from "$src/lib/language.svelte";
  import { report } from "$src/lib/overlay.svelte";
  import { nameTab } from "$src/lib/tab.svelte";
  import { matchTitle, statusLabel } from "$src/match/labels";
  import { Button, Confirm, Icon } from "$src/ui";
  import { matchPath, seatTokens } from "./seatTokens.svelte";

  const REFRESH = 15_000;
  const AT_ONCE = 500;
  const FIRST = 8;
  const ICONS = { bot: "bot", shared: "people", online: "globe" } as const;

  let { matches = $bindable() }: { matches: MatchSummary[] } = $props();
  let all = $state(false);
  let deleting = $state.raw<MatchSummary | null>(null);

  const awaited = (match: MatchSummary) => match.your_turn && match.mode === "online";
  const rank = (match: MatchSummary) => (awaited(match) ? 0 : match.status === "finished" ? 2 : 1);

  async function refresh() {
    const body = { tickets: seatTokens.all.slice(-AT_ONCE) };
    const listed = body.tickets.length
      ? (await api<Schemas["MatchList"]>("/api/my-matches", { body })).matches
      : [];
    matches = listed.sort((a, b) => rank(a) - rank(b) || b.updated - a.updated);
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

  function remove({ id }: MatchSummary) {
    const asking = { method: "DELETE", token: seatTokens.tokenOf(id) };
    request(matchPath(id), asking).then(() => seatTokens.drop(id), report);
  }
</script>

<section class="stack" aria-labelledby="my-matches">
  <div class="row">
    <h2 id="my-matches" class="grow">{t("page-my-matches")}</h2>
    <Button small icon="upload" href="#/replay">{t("page-open-record")}</Button>
  </div>
  {#if matches.length}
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
              <Button kind="quiet" icon="dice" label={t("page-luck")} href="#/luck/{match.id}" />
            </span>
          {/if}
          <Button
            kind="quiet"
            icon="trash"
            label={t("page-delete")}
            onclick={() => (deleting = match)}
          />
        </li>
      {/each}
    </ul>
    {#if !all && matches.length > FIRST}
      <Button kind="quiet" icon="down" onclick={() => (all = true)}>
        {t("page-show-all", { count: matches.length })}
      </Button>
    {/if}
  {:else}
    <p class="muted">{t("page-no-matches")}</p>
  {/if}
</section>

{#if deleting}
  {const live = $derived(deleting.mode === "online" && deleting.status === "playing")}
  <Confirm
    action={t("page-delete")}
    warning={live ? t("page-delete-live") : t("page-delete-warning")}
    onconfirm={() => deleting && remove(deleting)}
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

  a {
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

  .extras {
    display: flex;
  }

  @media (width < 36rem) {
    .extras {
      display: none;
    }
  }
</style>
