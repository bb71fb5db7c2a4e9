<!-- A match under way, or over. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import { playerName } from "$src/api/games";
  import { t } from "$src/lib/language.svelte";
  import { go } from "$src/lib/router.svelte";
  import { nameTab } from "$src/lib/tab.svelte";
  import { downloadRecord, tickets } from "$src/lobby/tickets.svelte";
  import Stage, { type Viewpoint } from "$src/stage/Stage.svelte";
  import { Button, Confirm, Dialog } from "$src/ui";
  import Banners from "./Banners.svelte";
  import Chat from "./Chat.svelte";
  import Curtain from "./Curtain.svelte";
  import DiceEntry from "./DiceEntry.svelte";
  import Links from "./Links.svelte";
  import type { Match } from "./match.svelte";
  import Stalled from "./Stalled.svelte";
  import Status from "./Status.svelte";
  import Summary from "./Summary.svelte";

  let { match }: { match: Match } = $props();
  let open = $state<"chat" | "links" | "concede" | "summary" | null>(null);
  let chatRead = $state(untrack(() => match.chat.length));

  const wide = new MediaQuery("min-width: 64rem");
  const { now, film, phase } = $derived(match);
  const seated = $derived(now.seats.length > 0);
  const online = $derived(now.mode === "online" && seated);
  const playing = $derived(seated && now.status === "playing");
  const deciding = $derived(!!now.controls && (phase === "deciding" || phase === "sending"));
  const over = $derived(phase === "over");
  const unread = $derived(match.chat.slice(chatRead).filter((l) => l.seat !== now.seat).length);
  const close = () => (open = null);

  const view: Viewpoint = $derived({
    board: (film.behind ? film.board : now.board) ?? film.board ?? now.board,
    hand: match.veiled ? null : now.hand,
    seat: now.seat,
    toAct: film.behind ? -1 : now.to_act,
    prompt: deciding && !match.veiled ? now.prompt : null,
    controls: deciding && !match.veiled ? now.controls : null,
    hint: deciding ? match.hint : null,
    act: match.act,
    preview: match.preview,
  });

  nameTab(
    () => t(`${now.game}-title`),
    () => now.your_turn && !match.shared,
  );

  $effect(() => {
    const seat = match.nextViewer;
    if (seat !== null) untrack(() => match.turnTo(seat));
  });

  $effect(() => {
    if (over) open = "summary";
  });

  $effect(() => {
    if (open === "chat" || wide.current) chatRead = match.chat.length;
  });

  // A rematch agreed while we watch is joined at once; an older one waits behind its button.
  const hadRematch = untrack(() => now.next_match !== null);
  $effect(() => {
    if (now.next_match && !hadRematch) untrack(openRematch);
  });

  function openRematch() {
    const id = now.next_match ?? "";
    if (seated) tickets.keep({ id, token: match.token });
    go(seated ? `#/match/${id}` : `#/watch/${id}/${match.token}`);
  }

  function keydown(event: KeyboardEvent) {
    if ((event.target as Element).closest?.("input, textarea, dialog")) return;
    if (event.key === "?" && phase === "deciding") match.askHint();
    if (event.key === "z" && (event.ctrlKey || event.metaKey) && match.canUndo) match.undo();
  }
</script>

<svelte:window onkeydown={keydown} />

<Stage
  {film}
  details={match.details}
  players={now.players}
  {view}
  you={match.you}
  {phase}
  version={now.version}
>
  {#snippet status()}<Status {match} />{/snippet}

  {#snippet tools()}
    {#if over}
      <Button small icon="trophy" onclick={() => (open = "summary")}>{t("page-summary")}</Button>
    {:else if playing}
      <Button
        kind="quiet"
        icon="hint"
        label={t("page-hint")}
        disabled={!deciding}
        onclick={() => match.askHint()}
      />
      <Button
        kind="quiet"
        icon="undo"
        label={online ? t("page-undo-ask") : t("page-undo")}
        disabled={!match.canUndo}
        onclick={() => match.undo()}
      />
    {/if}
    {#if online && !wide.current}
      <span class="badged" data-count={unread || undefined}>
        <Button
          kind="quiet"
          icon="chat"
          label={t("page-chat-unread", { count: unread })}
          onclick={() => (open = "chat")}
        />
      </span>
    {/if}
  {/snippet}

  {#snippet banner()}<Banners {match} />{/snippet}

  {#snippet sheet()}
    {#if phase === "curtain"}
      <Curtain {match} />
    {:else if now.roll && (phase === "dice" || phase === "sending")}
      {#key now.version}<DiceEntry {match} roll={now.roll} />{/key}
    {:else if seated && (now.status === "outdated" || now.status === "broken")}
      <Stalled {match} />
    {:else if open === "summary"}
      <Summary {match} onclose={close} onrematch={openRematch} />
    {/if}
  {/snippet}

  {#snippet aside()}
    {#if online}<div class="chat"><Chat {match} /></div>{/if}
  {/snippet}

  {#snippet menu(closeMenu)}
    {const show = $derived((dialog: typeof open) => () => (closeMenu(), (open = dialog)))}
    {#if seated}
      <Button icon="link" onclick={show("links")}>{t("page-links")}</Button>
      <Button icon="play" href="#/replay/{match.id}">{t("page-replay")}</Button>
    {/if}
    <Button icon="download" onclick={() => downloadRecord(match, now.game)}>
      {t("page-download")}
    </Button>
    {#if playing && now.seat >= 0}
      <Button kind="danger" icon="flag" onclick={show("concede")}>{t("page-concede")}</Button>
    {/if}
    {#if match.shared}
      <label class="check whole">
        <input type="checkbox" bind:checked={match.openHands} />{t("page-open-hands")}
      </label>
    {/if}
  {/snippet}
</Stage>

{#if open === "chat"}
  <Dialog title={t("page-chat")} onclose={close}>
    <div class="chat sheet"><Chat {match} /></div>
  </Dialog>
{:else if open === "links"}
  <Dialog title={t("page-links")} onclose={close}><Links {match} /></Dialog>
{:else if open === "concede"}
  <Confirm
    action={t("page-concede")}
    warning={t("page-concede-warning", {
      name: playerName(now.players[1 - now.seat], 1 - now.seat),
    })}
    onconfirm={() => match.send({ type: "concede" })}
    onclose={close}
  />
{/if}

<style>
  .chat {
    display: flex;
    flex-direction: column;
    gap: 0.4rem;
    height: 30%;
    padding-top: 0.5rem;
    border-top: 1px solid var(--line);
  }

  .chat.sheet {
    height: 40dvh;
  }

  .whole {
    grid-column: 1 / -1;
  }

  .badged {
    position: relative;
  }

  .badged[data-count]::after {
    position: absolute;
    top: 2px;
    right: 0;
    padding: 0 0.4em;
    border-radius: 1em;
    background: var(--gold);
    color: var(--on-gold);
    content: attr(data-count);
    font-size: 0.75rem;
    font-weight: 700;
    pointer-events: none;
  }
</style>
