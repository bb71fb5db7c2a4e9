<!-- Starts a table match, or opens that of an event's pairing, and lists the player's. -->
<script lang="ts">
  import { api } from "$src/api/client";
  import type { Schemas } from "$src/api/types";
  import { keepOffline } from "$src/lib/install";
  import { dateTime, language, t } from "$src/lib/language.svelte";
  import { report } from "$src/lib/overlay.svelte";
  import { packs } from "$src/lib/packs.svelte";
  import { go, route } from "$src/lib/router.svelte";
  import { settings } from "$src/lib/settings.svelte";
  import GamePage from "$src/site/GamePage.svelte";
  import { Button, Confirm } from "$src/ui";
  import { lastScreen } from "./kept";

  let rival = $state("");
  let packId = $state("");
  let deleting = $state("");
  let matches = $state.raw<Partial<Schemas["TableSummary"]>[]>([]);

  async function open(path: string, body: object, replace = false) {
    go(`#/table/${await api<string>(path, { body })}`, { replace });
  }

  async function start(game: string) {
    const chosen = packs.find(packId)?.game === game;
    const pack = chosen ? await packs.textOf(packId) : null;
    await open("/api/tables", { game, pack, names: [settings.name.value, rival] });
  }

  async function list() {
    const query = { language: language.current };
    // With no network there is still the match that was open last.
    matches = await api<typeof matches>("/api/tables", { query }).catch(() =>
      lastScreen.value ? [lastScreen.value] : [],
    );
  }

  async function remove(id: string) {
    await api(`/api/tables/${id}`, { method: "DELETE" });
    if (lastScreen.value?.id === id) lastScreen.value = null;
    await list();
  }

  const [event, pairing] = [route.param("event"), route.param("pairing")];
  if (event) open("/api/tables/for-pairing", { event, pairing }, true).catch(report);

  $effect(() => void list());
  keepOffline();
</script>

<GamePage title={t("companion-title")}>
  {#snippet children({ id: game })}
    <p class="muted">{t("companion-about")}</p>
    <div class="panel stack">
      <label class="field">
        <span>{t("companion-your-name")}</span>
        <input bind:value={settings.name.value} maxlength="40" />
      </label>
      <label class="field">
        <span>{t("companion-rival-name")}</span>
        <input bind:value={rival} maxlength="40" />
      </label>
      {#if packs.of(game).length}
        <label class="field">
          <span>{t("page-pack")}</span>
          <select bind:value={packId}>
            <option value="">{t("page-pack-house")}</option>
            {#each packs.of(game) as { id, name } (id)}<option value={id}>{name}</option>{/each}
          </select>
        </label>
      {/if}
      <Button kind="primary" icon="play" onclick={() => start(game).catch(report)}>
        {t("companion-new")}
      </Button>
      <Button icon="book" href="api/games/{game}/reference/{language.current}">
        {t("companion-reference")}
      </Button>
    </div>
    {#if matches.length}<h2>{t("companion-matches")}</h2>{/if}
    {#each matches as { id = "", game, title, result, updated } (id)}
      <div class="panel row">
        <a class="grow" href="#/table/{id}">
          <b>{title}</b><br />
          {game && `${t(`${game}-title`)} ·`}
          {result ?? t("companion-playing")}
          {updated && `· ${dateTime(updated * 1000)}`}
        </a>
        <Button
          kind="quiet"
          icon="trash"
          label={t("page-delete")}
          onclick={() => (deleting = id)}
        />
      </div>
    {/each}
  {/snippet}
</GamePage>

{#if deleting}
  <Confirm
    action={t("page-delete")}
    warning={t("companion-delete-warning")}
    onconfirm={() => remove(deleting).catch(report)}
    onclose={() => (deleting = "")}
  />
{/if}
