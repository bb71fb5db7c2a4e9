<!-- A match under way, or over. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import { playerName } from "$src/api/games";
  import type { Action } from "$src/games/contract";
  import { t } from "$src/lib/language.svelte";
  import { go } from "$src/lib/router.svelte";
  import { nameTab } from "$src/lib/tab.svelte";
  import { downloadRecord, seatTokens } from "$src/lobby/seatTokens.svelte";
  import Skipped from "$src/questions/Skipped.svelte";
  import StandingAnswers from "$src/questions/StandingAnswers.svelte";
  import Stage, { type Viewpoint } from "$src/stage/Stage.svelte";
  import { Button, Confirm, Dialog } from "$src/ui";
  import AlertSettings from "./AlertSettings.svelte";
  import { keepAwake } from "./awake";
  import Banners from "./Banners.svelte";
  import Chat from "./Chat.svelte";
  import Curtain from "./Curtain.svelte";
  import DiceEntry from "./DiceEntry.svelte";
  import Links from "./Links.svelte";
  import type { Match } from "./match.svelte";
  import CannotContinue from "./CannotContinue.svelte";
  import Status from "./Status.svelte";
  import Summary from "./Summary.svelte";

  let { match }: { match: Match } = $props();
  let open = $state<"chat" | "links" | "concede" | "call-off" | "abandon" | "summary" | null>(null);
  /** The version at which a shared screen asked whose undo it is. */
  let undoAskedAt = $state<number | null>(null);
  let hidden = $state(document.hidden);

  const wide = new MediaQuery("min-width: 64rem");
  const { now, playback, phase, deciding, undoSeat, online, unread } = $derived(match);
  const seated = $derived(now.seats.length > 0);
  const playing = $derived(seated && now.status === "playing");
  const over = $derived(phase === "over");
  const canCallOff = $derived(
    online && (now.can_call_off || match.timers.untilClaim(1 - now.seat) === 0),
  );
  const close = () => (open = null);

  const view: Viewpoint = $derived({
    board: (playback.behind ? playback.board : now.board) ?? playback.board ?? now.board,
    hand: match.hand,
    seat: now.seat,
    toAct: playback.behind ? -1 : now.to_act,
    prompt: deciding ? now.prompt : null,
    controls: deciding ? now.controls : null,
    hint: (match.hint?.action as Action) ?? null,
    act: match.act,
    preview: match.preview,
    ahead: match.ahead,
  });

  nameTab(
    () => `${unread ? `(${unread}) ` : ""}${t(`${now.game}-title`)}`,
    () => now.your_turn && !match.shared,
  );

  $effect(() => {
    const seat = match.nextViewer;
    if (seat !== null) untrack(() => match.connection.view(seat));
  });

  // The browser lets go of the screen whenever the page is hidden.
  $effect(() => {
    if (playing && !hidden) return keepAwake();
  });

  $effect(() => {
    if (over) open = "summary";
  });

  $effect(() => {
    if (unread && !hidden && (open === "chat" || wide.current)) match.markChatRead();
  });

  // A rematch agreed while we watch is joined at once; an older one waits behind its button.
  const hadRematch = untrack(() => now.next_match !== null);
  $effect(() => {
    if (now.next_match && !hadRematch) untrack(openRematch);
  });

  function openRematch() {
    const id = now.next_match ?? "";
    if (seated) seatTokens.keep({ id, token: match.token });
    go(seated ? `#/match/${id}` : `#/watch/${id}/${match.token}`);
  }

  const undoLabel = $derived.by(() => {
    if (online) return t("page-undo-ask");
    if (!match.shared || undoSeat === null) return t("page-undo");
    return t("page-undo-of", { name: match.nameOf(undoSeat) });
  });

  /** Once the turn has passed, either player may be holding a shared screen. */
  function undo() {
    if (undoSeat === null) return;
    if (match.shared && undoSeat !== now.to_act) undoAskedAt = now.version;
    else match.undo();
  }

  function visibilityChanged() {
    hidden = document.hidden;
    // Whoever wakes the device may not be the one who put it down.
    if (hidden) match.dropCurtain();
  }

  function keydown(event: KeyboardEvent) {
    if ((event.target as Element).closest?.("input, textarea, dialog")) return;
    if (event.key === "?" && phase === "deciding") match.askHint();
    if (event.key === "z" && (event.ctrlKey || event.metaKey) && !event.repeat) undo();
  }
</script>

<svelte:window onkeydown={keydown} />
<svelte:document onvisibilitychange={visibilityChanged} />

<Stage
  {playback}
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
    {:else if playing && now.aids}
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
        label={undoLabel}
        disabled={undoSeat === null}
        onclick={undo}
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

  {#snippet banner()}
    <Skipped {match} {hidden} />
    <Banners {match} onrematch={openRematch} />
  {/snippet}

  {#snippet sheet()}
    {#if phase === "curtain"}
      <Curtain {match} />
    {:else if now.roll && (phase === "dice" || phase === "sending")}
      {#key now.version}<DiceEntry {match} roll={now.roll} />{/key}
    {:else if now.problem}
      <CannotContinue {match} problem={now.problem} onabandon={() => (open = "abandon")} />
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
    {#if canCallOff}
      <Button icon="close" onclick={show("call-off")}>{t("page-call-off")}</Button>
    {/if}
    {#if seated && now.status === "outdated"}
      <Button kind="danger" icon="flag" onclick={show("abandon")}>{t("page-abandon")}</Button>
    {/if}
    {#if online}<AlertSettings />{/if}
    {#if playing}<StandingAnswers game={now.game} />{/if}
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
{:else if open === "call-off"}
  <Confirm
    action={t("page-call-off")}
    warning={t("page-call-off-warning")}
    onconfirm={() => match.send({ type: "call-off" })}
    onclose={close}
  />
{:else if open === "abandon"}
  <Confirm
    action={t("page-abandon")}
    warning={t("page-abandon-warning")}
    onconfirm={() => match.send({ type: "abandon" })}
    onclose={close}
  />
{:else if undoAskedAt === now.version && undoSeat !== null}
  <Confirm
    action={t("page-undo")}
    warning={t("page-undo-warning", { name: match.nameOf(undoSeat) })}
    onconfirm={() => match.undo()}
    onclose={() => (undoAskedAt = null)}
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
