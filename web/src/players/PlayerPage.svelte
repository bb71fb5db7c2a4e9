<!-- `#/me`: the player's name, devices, password and data. -->
<script lang="ts">
  import { api, request } from "$src/api/client";
  import type { Schemas } from "$src/api/types";
  import { download } from "$src/lib/download";
  import { t } from "$src/lib/language.svelte";
  import { notify, report } from "$src/lib/overlay.svelte";
  import { settings } from "$src/lib/settings.svelte";
  import { nameTab } from "$src/lib/tab.svelte";
  import { Button, Refusal } from "$src/ui";
  import Devices from "./Devices.svelte";
  import FormDialog from "./FormDialog.svelte";
  import { me } from "./me.svelte";
  import PasswordField from "./PasswordField.svelte";

  const WORKSHOP_KEYS = ["packs", "workshop-drafts-1", "unsent-drafts"];

  let devices = $state.raw<Schemas["Device"][]>([]);
  let form = $state<"password" | "sign-in" | "delete" | null>(null);
  let [username, password, current] = $state(["", "", ""]);
  let exporting = $state(false);

  const onlyWayIn = $derived(devices.length === 1 && !me.now.username);
  const passwordAction = $derived(
    me.now.username ? t("player-change-password") : t("player-set-password"),
  );

  function open(wanted: typeof form) {
    username = wanted === "password" ? (me.now.username ?? settings.name.value) : "";
    password = current = "";
    form = wanted;
  }

  const onclose = () => (form = null);

  async function setPassword() {
    const body = { username, password, current_password: current };
    await api("/api/me/password", { method: "PUT", body });
    await me.sync();
    notify({ code: "player-password-saved" });
  }

  async function signIn() {
    await api("/api/sign-in", { body: { username, password } });
    await me.restart("player-signed-in");
  }

  async function exportAll() {
    exporting = true;
    await request("/api/me/export")
      .then(async (response) => download("arbitro.zip", await response.blob()))
      .catch(report);
    exporting = false;
  }

  async function deletePlayer() {
    await api("/api/me", { method: "DELETE", body: { password: current } });
    for (const name of WORKSHOP_KEYS) localStorage.removeItem(`arbitro.${name}`);
    await me.leave("player-deleted");
  }

  void me.sync();
  nameTab(() => t("player-title"));
</script>

{#snippet usernameField()}
  <label class="field">
    <span>{t("player-username")}</span>
    <input bind:value={username} maxlength="40" autocomplete="username" required />
  </label>
{/snippet}

{#snippet currentField()}
  {#if me.now.asks_password}
    <PasswordField label={t("player-current-password")} bind:value={current} />
  {/if}
{/snippet}

<div class="page narrow">
  <h1>{t("player-title")}</h1>
  <p class="muted">{t("player-intro")}</p>

  {#if !me.now.username && devices.length < 2}
    <section class="panel stack">
      <h2>{t("player-sign-in-title")}</h2>
      <p class="muted">{t("player-sign-in-help")}</p>
      <p><Button onclick={() => open("sign-in")}>{t("player-sign-in")}</Button></p>
    </section>
  {/if}

  <div class="panel field">
    <label for="player-name">{t("page-your-name")}</label>
    <input
      id="player-name"
      bind:value={settings.name.value}
      maxlength="40"
      autocomplete="nickname"
    />
    <p class="muted small">{t("player-name-help")}</p>
    <p><Button icon="chart" href="#/player">{t("rivals-record")}</Button></p>
  </div>

  <section class="panel stack">
    <h2>{t("player-password")}</h2>
    <p class="muted">
      {me.now.username
        ? t("player-password-is-set", { name: me.now.username })
        : t("player-password-none")}
    </p>
    {#if onlyWayIn && !me.now.is_owner}<Refusal refusal={{ code: "player-at-risk" }} />{/if}
    <p><Button onclick={() => open("password")}>{passwordAction}</Button></p>
  </section>

  <Devices bind:devices />

  <section class="panel stack">
    <h2>{t("player-data")}</h2>
    <p class="muted">{t("player-data-help")}</p>
    <div class="row">
      <Button icon="download" disabled={exporting} onclick={exportAll}>{t("player-export")}</Button>
      <Button icon="trash" onclick={() => open("delete")}>{t("player-delete")}</Button>
    </div>
  </section>
</div>

{#if form === "password"}
  <FormDialog title={passwordAction} action={t("player-save")} submit={setPassword} {onclose}>
    {@render usernameField()}
    {@render currentField()}
    <PasswordField label={t("player-new-password")} fresh bind:value={password} />
  </FormDialog>
{:else if form === "sign-in"}
  <FormDialog title={t("player-sign-in")} submit={signIn} {onclose}>
    {@render usernameField()}
    <PasswordField label={t("player-password")} bind:value={password} />
    {#if onlyWayIn}<p>{t("player-merges-password")}</p>{/if}
    <p class="muted small">{t("player-sign-in-forgot")}</p>
  </FormDialog>
{:else if form === "delete"}
  <FormDialog title={t("player-delete")} kind="danger" submit={deletePlayer} {onclose}>
    <p>{t("player-delete-warning")}</p>
    {@render currentField()}
  </FormDialog>
{/if}
