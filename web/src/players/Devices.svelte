<script lang="ts">
  import { api } from "$src/api/client";
  import type { Schemas } from "$src/api/types";
  import { dateTime, t } from "$src/lib/language.svelte";
  import { notify, report } from "$src/lib/overlay.svelte";
  import ShareLink from "$src/match/ShareLink.svelte";
  import { Button, Confirm, Dialog } from "$src/ui";
  import { me, onlyHere } from "./me.svelte";

  type Device = Schemas["Device"];

  const POLL = 2000;

  let { devices = $bindable() }: { devices: Device[] } = $props();
  let link = $state.raw<Schemas["DeviceLink"] | null>(null);
  let leaving = $state.raw<Device | null>(null);

  const nameOf = (device: Device) => device.label || t("player-device-unknown");

  async function refresh() {
    devices = await api<Device[]>("/api/me/devices");
  }

  async function makeLink() {
    const made = await api<Schemas["DeviceLink"]>("/api/me/device-link", { method: "POST" });
    await refresh();
    link = made;
  }

  async function watchForDevice() {
    const before = devices.length;
    await refresh();
    if (devices.length <= before) return;
    link = null;
    notify({ code: "player-device-added" });
  }

  async function signOut({ id, current }: Device) {
    await api(`/api/me/devices/${id}`, { method: "DELETE" });
    await (current ? me.leave("device-signed-out") : refresh());
  }

  $effect(() => {
    void me.now;
    refresh().catch(report);
  });

  $effect(() => {
    if (!link) return;
    const timer = setInterval(() => watchForDevice().catch(() => undefined), POLL);
    return () => clearInterval(timer);
  });
</script>

<section class="panel stack">
  <h2>{t("player-devices")}</h2>
  <ul class="plain stack">
    {#each devices as device (device.id)}
      <li class="row">
        <div class="grow">
          <b>{nameOf(device)}</b>
          {#if device.current}
            <span class="chip">{t("player-device-this")}</span>
          {:else}
            <p class="muted small">
              {t("player-device-seen", { when: dateTime(device.seen * 1000) })}
            </p>
          {/if}
        </div>
        {#if me.now.username || devices.length > 1}
          <Button small onclick={() => (leaving = device)}>{t("player-sign-out")}</Button>
        {/if}
      </li>
    {/each}
  </ul>
  <p>
    <Button icon="plus" onclick={() => makeLink().catch(report)}>{t("player-add-device")}</Button>
  </p>
</section>

{#if link}
  <Dialog title={t("player-add-device")} onclose={() => (link = null)}>
    {#if onlyHere()}<p>{t("page-link-loopback")}</p>{/if}
    <ShareLink
      label={t("player-add-device-link")}
      help={t("player-add-device-help", { minutes: link.seconds / 60 })}
      hash="#/sign-in/{link.code}"
      qr={!onlyHere()}
    />
  </Dialog>
{/if}

{#if leaving}
  <Confirm
    action={t("player-sign-out")}
    warning={t("player-sign-out-warning", { current: leaving.current, name: nameOf(leaving) })}
    onconfirm={() => leaving && signOut(leaving).catch(report)}
    onclose={() => (leaving = null)}
  />
{/if}
