<!-- All that surrounds a board, in a match, a lesson or a replay alike. -->
<script lang="ts" module>
  import type { BoardProps } from "$src/games/contract";
  import type { Position, Referee } from "./selection.svelte";

  /** What depends on who is looking. */
  export type Viewpoint = Position & Referee & Pick<BoardProps, "seat" | "toAct" | "hint">;

  export const SPECTATOR: Omit<Viewpoint, "board"> = {
    hand: null,
    seat: -1,
    toAct: -1,
    prompt: null,
    controls: null,
    hint: null,
    act: async () => false,
    preview: async () => null,
  };
</script>

<script lang="ts">
  import { untrack, type Snippet } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import { catalogueIn, playerNames } from "$src/api/games";
  import type { Details, Player } from "$src/api/types";
  import { part } from "$src/games/parts";
  import { language, t } from "$src/lib/language.svelte";
  import { provideGlossary } from "$src/lib/naming";
  import { overlay } from "$src/lib/overlay.svelte";
  import { settings } from "$src/lib/settings.svelte";
  import { providePictures } from "$src/packs/pictures";
  import { Button, Dialog, Loading, Refusal } from "$src/ui";
  import Notice from "$src/ui/Notice.svelte";
  import type { Playback } from "./playback.svelte";
  import Log from "./Log.svelte";
  import Menu from "./Menu.svelte";
  import { Plan, Selection } from "./selection.svelte";
  import Seats from "./Seats.svelte";
  import LatestEvent from "./LatestEvent.svelte";

  interface Props {
    playback: Playback;
    details: Details;
    players: Player[];
    view: Viewpoint;
    you?: number;
    /** Where the way out leads. */
    back?: string;
    /** What the screen is doing, for styles and tests. */
    phase: string;
    version?: number;
    status: Snippet;
    tools?: Snippet;
    banner?: Snippet;
    /** Over the board. */
    sheet?: Snippet;
    /** Under the board on a phone, and beside it on a wide screen. */
    dock?: Snippet;
    /** Under the log, on a wide screen. */
    aside?: Snippet;
    menu?: Snippet<[close: () => void]>;
  }

  let {
    playback,
    details,
    players,
    view,
    you,
    back = "#/",
    phase,
    version,
    ...slots
  }: Props = $props();
  let open = $state<"log" | "menu" | null>(null);
  let box = $state<HTMLElement>();
  let redraw: (() => void) | undefined;

  const wide = new MediaQuery("min-width: 64rem");
  const names = $derived(playerNames(players, you));
  const skippable = $derived(phase === "playback");
  const close = () => (open = null);

  const asked = $derived(view.controls);
  const plan = $derived((void asked, new Plan()));
  const selection = $derived.by(() => {
    void plan.steps;
    return untrack(() => new Selection(view, plan));
  });
  const position = $derived(plan.steps.at(-1)?.position ?? view);
  const hint = $derived(plan.steps.length ? null : view.hint);

  provideGlossary(() => details.glossary[language.current]);
  providePictures(() => details.pictures);

  $effect(() => {
    settings.atTable = true;
    return () => {
      settings.atTable = false;
      overlay.dismiss();
    };
  });

  // A control that had the keyboard may have just gone, and then the board is where to go on from.
  $effect(() => {
    if (phase === "deciding" && document.activeElement === document.body) box?.focus();
  });

  // A board that could not be drawn gets another chance at the next position.
  $effect(() => {
    if (view.board && redraw) redraw();
    redraw = undefined;
  });

  function failure(error: unknown, reset: () => void) {
    console.error(error);
    queueMicrotask(() => (redraw = reset));
  }

  function keydown({ key }: KeyboardEvent) {
    if (key === "Escape" && skippable && !document.querySelector("dialog[open]")) playback.skip();
  }
</script>

<svelte:window onkeydown={keydown} />

<div class="stage" data-phase={phase} data-version={version}>
  <header>
    <div class="lead">
      <Button kind="quiet" icon="back" href={back} label={t("page-leave")} />
      <h1 class="grow">{@render slots.status()}</h1>
    </div>
    <div class="strip">
      <LatestEvent {playback} {skippable} onlog={wide.current ? undefined : () => (open = "log")} />
      {@render slots.banner?.()}
    </div>
    <div class="tools">
      {@render slots.tools?.()}
      <Button kind="quiet" icon="menu" label={t("page-menu")} onclick={() => (open = "menu")} />
    </div>
  </header>

  <main>
    <div
      class={["board-box", { watched: view.act === SPECTATOR.act }]}
      tabindex="-1"
      bind:this={box}
    >
      <Loading from={() => part(playback.game, "Board")}>
        {#snippet children(Board)}
          <svelte:boundary onerror={failure}>
            {#if Board && view.board}
              <Board
                board={position.board}
                event={playback.event}
                hand={position.hand}
                seat={view.seat}
                toAct={view.toAct}
                prompt={position.prompt}
                controls={position.controls}
                {hint}
                {selection}
                preview={(action) => view.preview(action, selection.planned)}
                catalogue={catalogueIn(details)}
                players={names}
                beat={settings.beat}
              />
            {:else if !Board}
              <div class="page narrow"><Refusal refusal={{ code: "page-board-missing" }} /></div>
            {/if}
            {#snippet failed()}
              <div class="page narrow">
                <Refusal refusal={{ code: "page-board-failed" }} />
              </div>
            {/snippet}
          </svelte:boundary>
        {/snippet}
      </Loading>
    </div>
    {@render slots.sheet?.()}
  </main>

  {#if wide.current || slots.dock}
    <aside>
      {#if wide.current}<Seats {players} {details} {you} active={view.toAct} />{/if}
      {@render slots.dock?.()}
      {#if wide.current}
        <Log {playback} />
        {@render slots.aside?.()}
      {/if}
    </aside>
  {/if}
</div>

{#if open === "log"}
  <Dialog title={t("page-log")} onclose={close}>
    <div class="tall"><Log {playback} /></div>
  </Dialog>
{:else if open === "menu"}
  <Menu {playback} {details} {players} {you} onclose={close}>{@render slots.menu?.(close)}</Menu>
{/if}
<Notice />

<style>
  .stage {
    position: fixed;
    inset: 0;
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    padding-inline: env(safe-area-inset-left) env(safe-area-inset-right);
  }

  header {
    z-index: 1;
    display: grid;
    grid-column: 1 / -1;
    grid-template: "lead tools" 46px "strip strip" 46px / minmax(0, 1fr) auto;
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }

  .lead,
  .tools,
  h1 {
    display: flex;
    align-items: center;
  }

  .tools {
    grid-area: tools;
    justify-content: end;
  }

  h1 {
    gap: 0.4rem;
    font: 600 0.95rem/1.15 var(--font);
    letter-spacing: 0;
  }

  .strip {
    position: relative;
    grid-area: strip;
    border-top: 1px solid var(--line);
  }

  main {
    position: relative;
    isolation: isolate;
  }

  .board-box {
    position: relative;
    height: 100%;
    overflow: hidden;
    container-type: size;
    isolation: isolate;
  }

  .watched {
    --commit-bar: 0px;
  }

  .watched :global(.commit-bar) {
    display: none;
  }

  aside,
  .tall {
    display: flex;
    flex-direction: column;
    gap: 0.6rem;
    min-height: 0;
  }

  aside {
    padding: 0.6rem 0.6rem max(0.6rem, env(safe-area-inset-bottom));
    border-top: 1px solid var(--line);
    background: var(--surface);
  }

  .tall {
    height: 62dvh;
    margin-inline: -0.6rem;
  }

  @media (min-width: 44rem), (max-height: 26rem) {
    header {
      grid-template: "lead strip tools" 50px / minmax(9rem, 1fr) minmax(0, 34rem) minmax(
          max-content,
          1fr
        );
      padding-inline: 0.25rem;
    }

    .strip {
      margin: 3px 0.5rem;
      border: 0;
      border-radius: var(--radius);
      background: var(--bg);
    }
  }

  /* A phone on its side has no height to spare for the dock either. */
  @media (min-width: 64rem), (max-height: 32rem) and (orientation: landscape) {
    .stage {
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) auto;
    }

    aside {
      width: clamp(16rem, 25vw, 24rem);
      border-top: 0;
      border-left: 1px solid var(--line);
    }
  }
</style>
