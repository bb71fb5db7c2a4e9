<!-- `#/event/ID/CODE`, or `#/board/ID/CODE` for a projector or paper. A member needs no code. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "$src/lib/language.svelte";
  import { report } from "$src/lib/overlay.svelte";
  import { poll } from "$src/lib/polling.svelte";
  import { settings } from "$src/lib/settings.svelte";
  import { nameTab } from "$src/lib/tab.svelte";
  import { clockName } from "$src/lobby/clocks";
  import { shareable } from "$src/players/me.svelte";
  import QrCode from "$src/players/QrCode.svelte";
  import DeadEnd from "$src/site/DeadEnd.svelte";
  import { Button, Confirm, Refusal } from "$src/ui";
  import Board from "./Board.svelte";
  import { OpenEvent } from "./event.svelte";
  import Organiser from "./Organiser.svelte";
  import OwnPairing from "./OwnPairing.svelte";
  import RoundPicker from "./RoundPicker.svelte";

  let { id, code, projected }: { id: string; code?: string; projected: boolean } = $props();
  let dropping = $state(false);

  const event = untrack(() => new OpenEvent(id, code));
  const { view } = $derived(event);
  const invitation = $derived(
    view?.takes_entries && view.settings.open && !view.round && view.organising?.invitation,
  );

  function join(submitted: Event) {
    submitted.preventDefault();
    event.do("POST", "/join", { name: view!.place ?? settings.name.value });
  }

  const setActive = (active: boolean) =>
    event.do("PATCH", `/entrants/${view!.me!.number}`, { active });

  /** Nobody is at a projector to scroll it. */
  function turnPage() {
    if (!document.fullscreenElement) return;
    const atEnd = scrollY + innerHeight >= document.body.scrollHeight - 1;
    scrollTo({ top: atEnd ? 0 : scrollY + 0.8 * innerHeight, behavior: "smooth" });
  }

  poll(event.refresh, 3);
  poll(turnPage, 10);
  nameTab(
    () => view?.settings.name ?? "",
    () => !!view?.mine.some(({ result }) => !result),
  );
</script>

{#if view}
  {const { name, game, format, timing, pack, rated, ended } = $derived(view.settings)}
  <svelte:element this={projected ? "main" : "div"} class={["page", { projected }]}>
    <header class="row">
      <div class="title">
        <h1>{name}</h1>
        <p class="muted">
          {t(`${game}-title`)} · {t("event-format", { format })} ·
          {t("event-status", { over: view.over, round: view.shown })}
          {#if !projected}
            · {clockName(timing!)}
            {#if pack || rated}· {pack ?? t("rivals-rated", { rated })}{/if}
          {/if}
        </p>
      </div>
      {#if projected}
        <div class="row no-print tools">
          <RoundPicker {event} {view} />
          <Button icon="print" onclick={() => print()}>{t("event-print")}</Button>
          {#if document.fullscreenEnabled}
            <Button onclick={() => document.documentElement.requestFullscreen().catch(report)}>
              {t("event-full-screen")}
            </Button>
          {/if}
          <Button icon="back" href="#/event/{id}/{code ?? ''}">{t("event-back")}</Button>
        </div>
      {/if}
    </header>
    <Refusal refusal={event.trouble} />

    {#if !projected}
      {#if view.can_join}
        <form class="panel stack no-print" onsubmit={join}>
          {#if !view.place}
            <label class="field">
              <span>{t("page-your-name")}</span>
              <input bind:value={settings.name.value} maxlength="40" required />
            </label>
          {/if}
          <Button type="submit" kind={view.organising ? "plain" : "primary"} disabled={event.busy}>
            {view.place ? t("event-join-as", { name: view.place }) : t("event-join")}
          </Button>
        </form>
      {/if}
      {#each view.mine as pairing (pairing.number)}<OwnPairing {event} {view} {pairing} />{/each}
      {#if view.me}
        <p class="row no-print">
          <span class="grow">
            {view.me.active ? t("event-entered", { name: view.me.name }) : t("event-dropped")}
          </span>
          {#if view.me.active && !view.over}
            <Button onclick={() => (dropping = true)}>{t("event-drop")}</Button>
          {:else if !view.me.active && view.takes_entries}
            <Button onclick={() => setActive(true)}>{t("event-come-back")}</Button>
          {/if}
        </p>
      {/if}
      {#if view.organising}<Organiser {event} {view} tools={view.organising} {ended} />{/if}
    {:else if invitation}
      <figure>
        <QrCode text={shareable(`#/event/${id}/${invitation}`)} />
        <figcaption>{t("event-scan")}</figcaption>
      </figure>
    {/if}

    <Board html={view.board} />

    {#if !projected}
      <div class="row no-print">
        {#if !view.organising}<RoundPicker {event} {view} />{/if}
        <Button icon="print" href="#/board/{id}/{view.watching}">{t("event-project")}</Button>
      </div>
    {/if}
  </svelte:element>
{:else if event.trouble}
  <DeadEnd refusal={event.trouble} />
{/if}

{#if dropping}
  <Confirm
    action={t("event-drop")}
    warning={t("event-drop-warning")}
    onconfirm={() => setActive(false)}
    onclose={() => (dropping = false)}
  />
{/if}

<style>
  @media screen {
    .projected {
      width: auto;
      padding-inline: 3vw;
      font-size: max(1rem, 1.4vw);
    }
  }

  .title {
    flex: auto;
    min-width: 0;
  }

  .tools {
    font-size: 1rem;
  }

  .projected h1 {
    font-size: 1.8em;
  }

  figure {
    --qr: 18em;
    text-align: center;
  }

  :global(:fullscreen) .tools {
    display: none;
  }
</style>
