<!-- `#/player/ID`, or with no id the user's own: ratings, results by side, and history. -->
<script lang="ts">
  import { api } from "$src/api/client";
  import type { Schemas } from "$src/api/types";
  import { dateTime, language, signed, t } from "$src/lib/language.svelte";
  import { report } from "$src/lib/overlay.svelte";
  import { nameTab } from "$src/lib/tab.svelte";
  import { Button, Check, Loading } from "$src/ui";

  let { id }: { id?: string } = $props();
  let latest = $state(20);
  let changes = $state(0);

  function read() {
    void changes;
    const query = { language: language.current, latest };
    return api<Required<Schemas["PlayerRecord"]>>(id ? `/api/players/${id}` : "/api/me/record", {
      query,
    });
  }

  const turn = (path: string, on: boolean) =>
    api(`/api/${path}`, { method: "PUT", body: { on } }).then(() => changes++, report);

  const groupOf = ({ game, bots }: Schemas["SideResults"]) =>
    `${t(`${game}-title`)} · ${t("rivals-against", { bots })}`;

  nameTab(() => t("rivals-history"));
</script>

<div class="page narrow">
  <Loading from={read}>
    {#snippet children(record)}
      <h1>{record.name || t("rivals-nameless")}</h1>
      {#if record.own}
        <Check
          label={t("rivals-listed")}
          help={t("rivals-listed-help")}
          bind:checked={() => record.listed, (on) => turn("me/listed", on)}
        />
      {:else}
        <div class="row">
          {#if !record.blocked}
            <Button kind="primary" href="#/new?rival={id}">{t("rivals-challenge")}</Button>
          {/if}
          <Button onclick={() => turn(`players/${id}/blocked`, !record.blocked)}>
            {record.blocked ? t("rivals-unblock") : t("rivals-block")}
          </Button>
          <p class="muted small">{t("rivals-block-help")}</p>
        </div>
      {/if}

      {#each record.ratings as { game, rating, margin, matches } (game)}
        <section class="panel">
          <h2>{t(`${game}-title`)} · {rating} ± {margin}</h2>
          <p class="muted small">{t("rivals-rating-help", { count: matches })}</p>
        </section>
      {/each}

      {#each new Set(record.sides.map(groupOf)) as group (group)}
        <table>
          <thead>
            <tr>
              <th>{group}</th>
              {#each ["wins", "draws", "losses"] as column (column)}
                <th title={t("event-heading", { column })}>{t("club-heading", { column })}</th>
              {/each}
            </tr>
          </thead>
          <tbody>
            {#each record.sides.filter((row) => groupOf(row) === group) as row (row)}
              <tr>
                <td>{row.side ?? t("page-seat", { index: row.seat })}</td>
                {#each [row.won, row.drawn, row.lost] as count, index (index)}<td>
                    {count}
                  </td>{/each}
              </tr>
            {/each}
          </tbody>
        </table>
      {/each}

      <section class="panel stack">
        <h2>{t("rivals-history")}</h2>
        {#each record.history as past (past)}
          <div class="row">
            <a class="entry grow" href={past.rival_id && `#/player/${past.rival_id}`}>
              <b>
                {t("rivals-outcome", { outcome: past.outcome })} ·
                {past.venue === "bot"
                  ? t("page-bot-name", { bot: past.rival_name })
                  : past.rival_name || t("page-rival")}
              </b>
              {#if past.rating_change !== null}{signed(past.rating_change)}{/if}
              <small>
                {past.side} – {past.rival_side} · {dateTime(past.at * 1000)}
                {#if past.venue === "table"}· {t("rivals-at-table")}{/if}
              </small>
            </a>
            {#if past.match}
              <Button icon="play" label={t("page-replay")} href="#/replay/{past.match}" />
            {/if}
          </div>
        {:else}
          <p class="muted">
            {record.own || record.listed ? t("rivals-no-history") : t("rivals-private")}
          </p>
        {/each}
        {#if record.earlier && latest < 1000}
          <Button onclick={() => (latest = 1000)}>{t("rivals-more")}</Button>
        {/if}
      </section>

      {#if record.blocks.length}
        <section class="panel stack">
          <h2>{t("rivals-blocks")}</h2>
          {#each record.blocks as { id, name } (id)}
            <a class="entry" href="#/player/{id}"><b>{name || t("rivals-nameless")}</b></a>
          {/each}
        </section>
      {/if}
    {/snippet}
  </Loading>
</div>
