<script lang="ts">
  import { api } from "$src/api/client";
  import type { Schemas } from "$src/api/types";
  import { t } from "$src/lib/language.svelte";
  import { nameTab } from "$src/lib/tab.svelte";
  import { Button, Loading } from "$src/ui";

  nameTab(() => t("event-title"));
</script>

<div class="page narrow">
  <h1>{t("event-title")}</h1>
  <Button kind="primary" icon="plus" href="#/new-event">{t("event-new")}</Button>
  <Loading from={() => api<Schemas["EventLine"][]>("/api/events")}>
    {#snippet children(events)}
      {#each events as { id, name, game, format, organises, to_play } (id)}
        <a class={["entry panel", { awaited: to_play }]} href="#/event/{id}">
          <b>{name}</b>
          <small>
            {t(`${game}-title`)} · {t("event-format", { format })}
            {#if organises}· {t("event-organiser")}{/if}
            {#if to_play}· {t("event-to-play")}{/if}
          </small>
        </a>
      {:else}
        <p class="muted">{t("event-none")}</p>
      {/each}
    {/snippet}
  </Loading>
</div>
