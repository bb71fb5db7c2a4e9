<!-- The fight: the corners' figures, the mat, the ringside view, and the hand. -->
<script lang="ts">
  import { tick } from "svelte";
  import AbilityPanel from "$src/abilities/AbilityPanel.svelte";
  import { isAbility } from "$src/abilities/prompts";
  import type { BoardProps } from "$src/games/contract";
  import { t } from "$src/lib/language.svelte";
  import { useSay } from "$src/lib/naming";
  import DeckPicker from "./DeckPicker.svelte";
  import { squaresOf, zoneAround } from "./grid";
  import MatPicker from "./MatPicker.svelte";
  import Arena from "./table/Arena.svelte";
  import { basicChoices, cardChoices, traitChoices, withinLimit } from "./table/choices";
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
  const { board, event, hand, seat, prompt, controls, catalogue, players, hint, beat } =
    $derived(props);
  const say = useSay();
  let root: HTMLElement;
  let byKeyboard = false;
  /** The prompt returns after each card, and a stray click on it would cut the exchange short. */
  let exchanging = $state(false);

  const pointing = $derived.by(() => {
    void controls;
    return new Pointing((action) => props.act(action));
  });
  // The hand is withheld behind the curtain and as the last blow plays, but its place is kept.
  let dealt = false;
  const seated = $derived((dealt ||= hand !== null));
  const held = $derived((hand?.cards ?? []).map((id) => entry(catalogue.cards, id)));
  const exchangeable = $derived(Number(prompt?.params.left ?? 0));
  const cards = $derived(withinLimit(cardChoices(held, controls), pointing.marked, exchangeable));
  const basics = $derived(
    seated && seat >= 0
      ? [...basicChoices(board, seat, controls), ...traitChoices(controls, say)]
      : [],
  );
  const shown = $derived([...cards, ...basics].find(({ key }) => key === pointing.shown));
  const aimed = $derived(basics.find(({ key }) => key === pointing.aiming));
  const question = $derived.by(() => {
    if (!prompt) return "";
    const code = isAbility(prompt.kind) ? prompt.kind : `kumite-prompt-${prompt.kind}`;
    return say(code, { seat, ...prompt.params });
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
  const explained = $derived(
    !!controls &&
      controls.prompt !== "defend" &&
      (placing || [controls.cards, controls.facings, controls.ways].some(({ length }) => length)),
  );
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
    const lost = focused?.contains(root) || focused?.matches(".mat button");
    if (!byKeyboard || !lost) return;
    const places = [".choosing button", ".asking button", ".mat [tabindex='0']", ".tokens .button"];
    places
      .map((place) => root.querySelector<HTMLElement>(place))
      .find(Boolean)
      ?.focus();
  }

  $effect(() => {
    if (controls) refocus();
  });

  /** Giving up the last card that is allowed closes the exchange by itself. */
  async function exchangeMarked() {
    const exchanges = pointing.marked.map(({ actions }) => actions[0]);
    exchanging = true;
    await pointing.send(
      ...exchanges,
      ...(exchanges.length < exchangeable ? [{ kind: "keep" }] : []),
    );
    exchanging = false;
  }

  function pointerdown({ target }: PointerEvent) {
    byKeyboard = false;
    if ((target as Element).matches?.(".targets")) pointing.clear();
  }

  function keydown({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent) {
    byKeyboard = true;
    if (ctrlKey || metaKey || altKey || (target as Element).closest?.("input, textarea, dialog"))
      return;
    if (key === "Escape") {
      pointing.clear();
      refocus();
    }
    // Digits are also how real dice are entered, and then the cards must stay as they are.
    if (controls && /^[1-9]$/.test(key))
      root.querySelectorAll<HTMLElement>(".hand button")[+key - 1]?.focus();
  }
</script>

<svelte:window onkeydown={keydown} onpointerdown={pointerdown} />

<div
  class={["kumite", { watching: !seated, clashing: board.attack && !controls }]}
  style:--beat="{beat}ms"
  data-prompt={controls?.prompt}
  bind:this={root}
>
  <Hud {board} {catalogue} {players} {event} />
  <div class="middle">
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
    <div class="side">
      <div class="view">
        <Ringside
          {board}
          {catalogue}
          {event}
          {exchange}
          {beat}
          question={asking ? "" : question}
          {seat}
          prompt={controls?.prompt}
          {explained}
          trying={shown?.card}
        />
        {#if asking && prompt && controls}
          <section class="asking" aria-label={t("kumite-page-abilities")}>
            <AbilityPanel
              game="kumite"
              {prompt}
              {hint}
              {targets}
              actions={controls.abilities as Action[]}
              act={props.act}
            />
          </section>
        {/if}
        {#if shown || controls?.prompt === "defend"}
          <Detail
            {board}
            {catalogue}
            {controls}
            {pointing}
            {question}
            choice={shown}
            preview={props.preview}
          />
        {/if}
      </div>
      {#if seated}<Tokens
          {basics}
          controls={exchanging ? null : controls}
          {hint}
          {pointing}
          onexchange={exchangeMarked}
        />{/if}
    </div>
  </div>
  {#if seated}<HandRow {cards} {hint} {pointing} preview={props.preview} />{/if}
  {#if controls?.prompt === "mat"}
    <section class="choosing stack" aria-label={question}>
      <h2>{question}</h2>
      <MatPicker
        mats={catalogue.mats.filter(({ id }) => offered.includes(id))}
        hinted={hint?.kind === "mat" ? hint.mat : undefined}
        onpick={(mat) => pointing.send({ kind: "mat", mat })}
      />
    </section>
  {:else if controls?.prompt === "deck"}
    <section class="choosing stack" aria-label={question}>
      <h2>{question}</h2>
      <DeckPicker
        {board}
        {catalogue}
        {seat}
        decks={catalogue.decks.filter(({ id }) => offered.includes(id))}
        hinted={hint?.kind === "deck" ? hint.deck : undefined}
        onpick={(deck) => pointing.send({ kind: "deck", deck })}
      />
    </section>
  {/if}
</div>

<style>
  /* The hall is dark in both themes, so that the mat and the cards are what is lit. */
  .kumite {
    --hall: #17161d;
    --hall-panel: #2a2933;
    --hall-ink: #f6f1e6;
    --hall-muted: #bdb9c6;
    --hud: 74px;
    --hand: clamp(76px, 14cqh, 190px);
    --side: clamp(124px, 30cqh - 41px, 300px);
    --gutter: 4px;
    --mat: min(
      100cqw - 2 * var(--gutter),
      100cqh - var(--hud) - var(--hand) - var(--side) - 4 * var(--gutter)
    );

    display: flex;
    flex-direction: column;
    gap: var(--gutter);
    height: 100%;
    padding: 0 var(--gutter) var(--gutter);
    background: radial-gradient(90% 70% at 40% 40%, #34303f, transparent) var(--hall);
  }

  .kumite.watching {
    --hand: 0px;
  }

  .middle,
  .side,
  .view {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--gutter);
    min-width: 0;
    min-height: 0;
  }

  .view {
    position: relative;
    gap: 0;
    overflow: hidden;
    border-radius: 10px;
  }

  .asking {
    position: absolute;
    inset: auto 0 0;
    max-height: 100%;
    padding: 0.5rem 0.6rem;
    overflow-y: auto;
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
    inset: 0;
    z-index: 5;
    align-content: safe center;
    padding: 0.75rem max(0.75rem, 50cqw - 22rem);
    overflow-y: auto;
    background: #17161de6;
  }

  h2 {
    color: var(--hall-ink);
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

  /* On a phone, an attack's odds need the tokens' room too. */
  @media (hover: none) {
    @container (height < 860px) {
      [data-prompt="turn"] .side:has(:global(.weighed.technique)) > :global(.tokens) {
        display: none;
      }
    }
  }

  .kumite :global(:focus-visible:not(dialog *)) {
    outline: 3px solid #fff;
    outline-offset: 0;
    box-shadow: 0 0 0 6px #1668d6;
  }

  @container (aspect-ratio <= 1) {
    .clashing .side > :global(.tokens) {
      display: none;
    }
  }

  @container (aspect-ratio > 1) {
    .kumite {
      --hand: clamp(70px, 25cqh, 260px);
      --mat: min(56cqw, 100cqh - var(--hud) - var(--hand) - 3 * var(--gutter));
    }

    .middle {
      flex-direction: row;
    }

    .watching .side {
      align-self: center;
      height: min(100%, var(--mat));
    }
  }

  @container (width > 640px) and (height > 520px) {
    .kumite {
      --gutter: 10px;
      --hud: 80px;
    }
  }

  /* A phone on its side: the mat takes the whole height, and the rest stands beside it. */
  @container (aspect-ratio > 1) and (height <= 480px) {
    .kumite {
      --mat: min(46cqw, 100cqh - 2 * var(--gutter));

      position: relative;
      padding-left: calc(var(--mat) + 2 * var(--gutter));
    }

    .middle > :global(.mat) {
      position: absolute;
      left: var(--gutter);
      top: var(--gutter);
    }
  }
</style>
