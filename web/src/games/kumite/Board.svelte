<!-- The fight: the corners' figures, the mat, the ringside view, and the hand. -->
<script lang="ts">
  import { tick } from "svelte";
  import AbilityPanel from "$src/abilities/AbilityPanel.svelte";
  import { isAbility } from "$src/abilities/prompts";
  import type { BoardProps } from "$src/games/contract";
  import { t } from "$src/lib/language.svelte";
  import { useSay } from "$src/lib/naming";
  import CommitBar from "$src/stage/CommitBar.svelte";
  import DeckPicker from "./DeckPicker.svelte";
  import { squaresOf, zoneAround } from "./grid";
  import MatPicker from "./MatPicker.svelte";
  import Arena from "./table/Arena.svelte";
  import { allowed, basicChoices, cardChoices, traitChoices, withinLimit } from "./table/choices";
  import Detail from "./table/Detail.svelte";
  import { after, CALM } from "./table/exchange";
  import HandRow from "./table/HandRow.svelte";
  import Hud from "./table/Hud.svelte";
  import { Pointing } from "./table/pointing.svelte";
  import Ringside from "./table/Ringside.svelte";
  import Targets from "./table/Targets.svelte";
  import Tokens from "./table/Tokens.svelte";
  import {
    entry,
    type Action,
    type Board,
    type Catalogue,
    type Controls,
    type GameEvent,
    type Hand,
    type Preview,
  } from "./types";

  let props: BoardProps<Board, Hand, Controls, Catalogue, Preview, GameEvent, Action> = $props();
  const { board, event, hand, seat, prompt, controls, catalogue, players, hint, beat, selection } =
    $derived(props);
  const say = useSay();
  let root: HTMLElement;
  let byKeyboard = false;

  /** How many cards may be exchanged or discarded. */
  const left = $derived(Number(prompt?.params.left ?? 0));
  const spare = $derived(prompt?.kind === "give-up" ? 0 : left);
  const pointing = $derived(new Pointing(selection, say, spare));
  // The hand is withheld behind the curtain and as the last blow plays, but its place is kept.
  let dealt = false;
  const seated = $derived((dealt ||= hand !== null));
  const held = $derived((hand?.cards ?? []).map((id) => entry(catalogue.cards, id)));
  const cards = $derived(withinLimit(cardChoices(held, controls), pointing.marked, left));
  const basics = $derived(
    seated && seat >= 0
      ? [...basicChoices(board, seat, controls), ...traitChoices(controls, say)]
      : [],
  );
  const shown = $derived([...cards, ...basics].find(({ key }) => key === pointing.shown));
  const aimed = $derived(basics.find(({ key }) => key === pointing.aiming));
  const posture = $derived.by(() => {
    if (board.holder >= 0) return board.holder === seat ? "holding" : "held";
    return board.fighters[seat]?.down ? "down" : "standing";
  });
  const question = $derived.by(() => {
    if (!prompt) return "";
    const params = { seat, posture, colour: board.attack?.colour, ...prompt.params };
    if (isAbility(prompt.kind)) return say(prompt.kind, params);
    if (prompt.kind === "turn")
      return say(`kumite-page-${selection.planned.length ? "planned" : "turn"}`, params);
    return say(
      prompt.kind === "defend" ? "kumite-page-attacked" : `kumite-prompt-${prompt.kind}`,
      params,
    );
  });
  /** A square is picked on the mat, and whatever else an ability asks in a panel. */
  const placing = $derived(prompt?.params.sort === "place");
  const asking = $derived(!!controls && isAbility(controls.prompt) && !placing);
  const targets = $derived({
    piece: ["home", "away"].map((id) => ({
      id,
      name: say("ability-pick", { sort: "piece", piece: id, card: "", place: "" }),
    })),
    card: catalogue.cards.filter(({ id }) => board.fighters[seat]?.discards.includes(id)),
    place: squaresOf(board.size).map(({ id }) => ({ id, name: id })),
  });
  const advice = $derived.by(() => {
    if (!controls || asking) return "";
    const whole = prompt?.params.whole;
    return t("kumite-page-how", { prompt: whole ? "whole" : controls.prompt, posture });
  });
  const choosing = $derived(controls?.prompt === "mat" || controls?.prompt === "deck");
  const offered = $derived(controls?.others.map(({ mat, deck }) => mat ?? deck) ?? []);

  const zone = $derived.by(() => {
    if (shown?.card) return shown.zone ?? zoneAround(board.fighters[seat], shown.card, board.size);
    if (event?.code !== "kumite-attacked" && event?.code !== "kumite-defended") return [];
    const user = board.fighters[event.params.seat];
    return zoneAround(user, entry(catalogue.cards, event.params.card), board.size);
  });

  let told = CALM;
  const exchange = $derived((told = after(told, event, board)));

  /** The first place worth being, for a keyboard whose button has just gone. */
  async function refocus() {
    await tick();
    const focused = document.activeElement;
    const lost = focused?.contains(root) || focused?.matches(".mat button, .commit-bar *");
    if (!byKeyboard || !lost) return;
    const places = [".choosing button", ".asking button", ".mat [tabindex='0']", ".closer"];
    places
      .map((place) => root.querySelector<HTMLElement>(place))
      .find(Boolean)
      ?.focus();
  }

  $effect(() => {
    if (controls) refocus();
  });

  function keydown({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent) {
    byKeyboard = true;
    if (ctrlKey || metaKey || altKey || (target as Element).closest?.("input, textarea, dialog"))
      return;
    if (key === "Escape") refocus();
    // Digits are also how real dice are entered, and then the cards must stay as they are.
    if (controls && /^[1-9]$/.test(key))
      root.querySelectorAll<HTMLElement>(".hand button")[+key - 1]?.focus();
  }
</script>

<svelte:window onkeydown={keydown} onpointerdown={() => (byKeyboard = false)} />

<div
  class={["kumite", { watching: !seated }]}
  style:--beat="{beat}ms"
  data-prompt={controls?.prompt}
  bind:this={root}
>
  <div class="table" inert={choosing}>
    <Hud {board} {catalogue} {players} {event} />
    <Arena {board} {catalogue} {event} {exchange} {seat} {zone}>
      {#if hand && seat >= 0}
        <Targets
          {board}
          {seat}
          {controls}
          {hint}
          {pointing}
          {shown}
          {aimed}
          turn={basics.find(({ key }) => key === "turn")}
        />
      {/if}
    </Arena>
    {#if seated}
      <Tokens
        {basics}
        {controls}
        {hint}
        {pointing}
        ap={board.fighters[seat]?.ap}
        armed={cards.some(allowed)}
      />
    {/if}
    <div class="view">
      <Ringside
        {board}
        {catalogue}
        {event}
        {exchange}
        {beat}
        {advice}
        {seat}
        trying={shown?.card}
      />
      {#if shown || controls?.prompt === "defend"}
        <Detail {board} {catalogue} {controls} {pointing} choice={shown} preview={props.preview} />
      {/if}
    </div>
    {#if asking && prompt && controls}
      <section class="asking" aria-label={t("kumite-page-abilities")} data-scrolls>
        <AbilityPanel
          game="kumite"
          {prompt}
          {hint}
          {targets}
          {selection}
          actions={controls.abilities as Action[]}
        />
      </section>
    {/if}
    {#if seated}<HandRow {cards} {hint} {pointing} preview={props.preview} />{/if}
  </div>
  {#if choosing}
    <section class="choosing stack" aria-label={question} data-scrolls>
      {#if controls?.prompt === "mat"}
        <MatPicker
          mats={catalogue.mats.filter(({ id }) => offered.includes(id))}
          chosen={selection.key ?? null}
          hinted={hint?.kind === "mat" ? hint.mat : undefined}
          onpick={(mat = "") => pointing.select(mat, [{ kind: "mat", mat }])}
        />
      {:else}
        <DeckPicker
          {board}
          {catalogue}
          {seat}
          decks={catalogue.decks.filter(({ id }) => offered.includes(id))}
          chosen={selection.key}
          hinted={hint?.kind === "deck" ? hint.deck : undefined}
          onpick={(deck) => pointing.select(deck, [{ kind: "deck", deck }])}
        />
      {/if}
    </section>
  {/if}
  {#if seated || seat >= 0}
    <CommitBar {selection} onback={!!(pointing.picked ?? selection.key) && pointing.clear}>
      {#if !asking}<b>{selection.key ? pointing.told : question}</b>{/if}
    </CommitBar>
  {/if}
</div>

<style>
  /* The hall is dark in both themes, so that the mat and the cards are what is lit. */
  .kumite {
    --hall: #17161d;
    --hall-panel: #2a2933;
    --hall-ink: #f6f1e6;
    --hall-muted: #bdb9c6;
    --gutter: 3px;
    --hud: 74px;
    --hand: clamp(70px, 12.5cqh, 190px);
    --bar: var(--commit-bar);
    /* The height that the mat shares with whatever is above or below it. */
    --free: calc(100cqh - var(--hud) - var(--hand) - var(--bar) - 5 * var(--gutter));
    --mat: min(100cqw - 2 * var(--gutter), var(--free) - max(160px, 22cqh));

    position: relative;
    display: flex;
    flex-direction: column;
    height: 100%;
    background: radial-gradient(90% 70% at 40% 40%, #34303f, transparent) var(--hall);
  }

  .kumite.watching {
    --hand: 0px;
  }

  .table {
    display: grid;
    flex: 1;
    grid-template: "hud" "mat" "tokens" "view" minmax(0, 1fr) "hand" / minmax(0, 1fr);
    gap: var(--gutter);
    min-height: 0;
    padding: 0 var(--gutter) 6px;
  }

  .view {
    position: relative;
    display: flex;
    flex-direction: column;
    grid-area: view;
    overflow: hidden;
    border-radius: 10px;
    container-type: size;
  }

  /* It grows upwards over the mat, where there is nothing to point at meanwhile. */
  .asking {
    z-index: 2;
    grid-area: 2 / 1 / view / -1;
    align-self: end;
    max-height: 100%;
    padding: 0.5rem 0.6rem;
    overflow-y: auto;
    border-radius: 10px;
    background: var(--surface);
    font-size: 0.9rem;
    line-height: 1.25;
  }

  .asking :global(.button) {
    height: auto;
    white-space: normal;
  }

  .choosing {
    position: absolute;
    inset: 0 0 var(--bar);
    z-index: 5;
    align-content: safe center;
    padding: 0.75rem max(0.75rem, 50cqw - 22rem);
    overflow-y: auto;
    background: #17161de6;
  }

  .kumite :global(.hinted) {
    position: relative;
    outline: 3px dashed #fff;
    outline-offset: 1px;
  }

  .kumite :global(.hinted::before) {
    position: absolute;
    top: -13px;
    left: calc(50% - 10px);
    z-index: 2;
    border: 10px solid transparent;
    border-top: 14px solid var(--gold);
    border-bottom: 0;
    content: "";
    filter: drop-shadow(0 0 1px #000) drop-shadow(0 1px 1px #000);
  }

  .kumite :global(:focus-visible:not(dialog *)) {
    outline: 3px solid #fff;
    outline-offset: 0;
    box-shadow: 0 0 0 6px #1668d6;
  }

  /* A short phone: the actions stand beside the mat, which leaves the odds their room. */
  @container (aspect-ratio <= 1) and (height < 680px) {
    .kumite {
      --mat: min(100cqw - 84px, var(--free) - 62px);
    }

    .table {
      grid-template:
        "hud hud" "mat tokens" var(--mat) "view view" minmax(0, 1fr) "hand hand" / auto
        minmax(0, 1fr);
    }

    .watching .table {
      grid-template-columns: 1fr 0;
    }
  }

  /* Shorter still, as above a lesson's text: the odds stand beside the mat too. */
  @container (aspect-ratio <= 1) and (height < 440px) {
    .kumite:not(.watching) {
      --mat: min(46cqw, var(--free));
    }

    .kumite:not(.watching) .table {
      grid-template: "hud hud" "mat tokens" "mat view" minmax(0, 1fr) "hand hand" / auto minmax(
          0,
          1fr
        );
    }
  }

  @container (aspect-ratio > 1) {
    .kumite {
      --hand: clamp(70px, 21cqh, 260px);
      --mat: min(56cqw, var(--free) + var(--gutter));
    }

    .table {
      grid-template:
        "hud hud" "mat view" minmax(0, 1fr) "mat tokens" "hand hand" / auto
        minmax(0, 1fr);
    }

    .asking {
      grid-area: view;
    }
  }

  @container (width > 640px) and (height > 500px) {
    .kumite {
      --gutter: 8px;
      --hud: 80px;
    }
  }

  /* A small laptop: the mat takes the whole height, and the rest stands beside it. */
  @container (aspect-ratio > 1) and (height < 720px) {
    .kumite {
      --mat: min(46cqw, 100cqh - var(--bar) - 2 * var(--gutter));
    }

    .table {
      grid-template:
        "mat hud" "mat view" minmax(0, 1fr) "mat tokens" "mat hand" / auto
        minmax(0, 1fr);
    }
  }
</style>
