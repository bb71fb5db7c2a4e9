<!-- The basic actions, and those that close a decision. -->
<script lang="ts">
  import { t } from "$src/lib/language.svelte";
  import type { Action, Controls } from "../types";
  import { allowed, hinted, same, type Choice } from "./choices";
  import type { Pointing } from "./pointing.svelte";

  interface Props {
    basics: Choice[];
    controls: Controls | null;
    hint: Action | null;
    pointing: Pointing;
    ap: number;
    /** Whether he holds a card that he could play now. */
    armed: boolean;
  }

  let { basics, controls, hint, pointing, ap, armed }: Props = $props();

  const SIGNS: Record<string, string> = {
    turn: "M19.5 14a7.7 7.7 0 1 1-1-6.2M19.5 3.5v5h-5",
    drop: "M12 3v12M7 10l5 5 5-5M4 20h16",
    rise: "M12 16V4M7 9l5-5 5 5M4 20h16",
    momentum: "M8 5l7 7-7 7M15 5l7 7-7 7M2 12h7",
    recover: "M12 20C-4 10 7 0 12 7c5-7 16 3 0 13M9 12h6M12 9.5v5.5",
    guard: "M12 3l8 3c0 8-2 12-8 15C6 18 4 14 4 6z",
    struggle: "M2 12l4-6 4 12 4-12 4 12 3-6h3",
    escape: "M10 7H7a5 5 0 0 0 0 10h2M15 7h2a5 5 0 0 1 0 10h-3M13 3l-2 7 2 4-2 7",
    release: "M7 13V6M11 11V3M15 11V4M19 8v7c0 8-11 8-14 1l-2-4",
  };

  const TRAIT = "M12 3l2.5 6.5L21 12l-6.5 2.5L12 21l-2.5-6.5L3 12l6.5-2.5z";

  const inTurn = $derived(!controls || controls.prompt === "turn");
  const closers = $derived(
    controls ? controls.others.filter(({ mat, deck }) => !mat && !deck) : [{ kind: "end-turn" }],
  );

  function close(action: Record<string, unknown>) {
    const early = action.kind === "end-turn" && armed;
    const warning = early ? t("kumite-page-could-play", { ap }) : undefined;
    if (controls) pointing.select(`${action.kind}`, [action], undefined, warning);
  }
</script>

<div class="tokens" role="group" aria-label={t("kumite-page-actions")}>
  {#each inTurn ? basics : [] as choice (choice.key)}
    <button
      type="button"
      class={[
        "token",
        {
          ready: allowed(choice),
          picked: pointing.picked === choice.key,
          hinted: hinted(choice, hint) && !pointing.aiming,
        },
      ]}
      aria-pressed={pointing.picked === choice.key}
      aria-describedby={pointing.picked === choice.key ? "kumite-detail" : undefined}
      {...pointing.handlers(choice)}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true"><path d={SIGNS[choice.key] ?? TRAIT} /></svg>
      <span class="clip">{choice.title}</span>
      {#if choice.refusal}<span class="sr-only">{t("kumite-page-not-now")}</span>
      {:else if choice.ap}<b>{choice.ap}<span class="sr-only">{t("kumite-page-ap")}</span></b>{/if}
    </button>
  {/each}
  {#each closers as action (action.kind)}
    <button
      type="button"
      class={[
        "token closer",
        {
          ready: controls,
          picked: pointing.selection.key === action.kind,
          hinted: same(action, hint),
        },
      ]}
      aria-pressed={pointing.selection.key === action.kind}
      aria-disabled={!controls}
      onclick={() => close(action)}
    >
      {t(`kumite-action-${action.kind}`)}
    </button>
  {/each}
</div>

<style>
  .tokens {
    display: flex;
    flex-wrap: wrap;
    grid-area: tokens;
    gap: 1px 3px;
    min-height: var(--tap);
  }

  .token {
    position: relative;
    display: grid;
    flex: 1 1 auto;
    grid-template-columns: minmax(0, 1fr);
    place-content: center;
    min-width: var(--tap);
    max-width: 100%;
    min-height: var(--tap);
    padding: 0 1px;
    border: 1px dashed #5d596c;
    border-radius: 9px;
    background: none;
    color: #a5a1b1;
    font-size: 0.75rem;
    line-height: 1.25;
  }

  .ready {
    border: 1px solid #9a95ad;
    background: #3a3846;
    color: var(--hall-ink);
  }

  .ready:hover {
    border-color: #fff;
  }

  .picked {
    border-color: #fff;
    box-shadow: inset 0 0 0 2px #fff;
  }

  svg {
    justify-self: center;
    width: 22px;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  b {
    position: absolute;
    inset: 2px auto auto 2px;
    width: 1.25em;
    border-radius: 50%;
    background: #ffd666;
    color: var(--hall);
  }

  .closer {
    flex-basis: 4.5em;
    font-weight: 700;
    line-height: 1.1;
  }

  .closer.ready {
    border-color: var(--gold);
    color: var(--gold);
  }

  .closer.picked {
    box-shadow: inset 0 0 0 2px;
  }

  /* Beside the mat of a short phone. */
  @container (aspect-ratio <= 1) and (440px <= height < 680px) {
    .tokens {
      align-content: safe end;
      overflow-y: auto;
    }

    /* There is room for six. With traits there are more, and those that he can use come first. */
    .tokens:has(:nth-child(7)) > .token:not(.ready, .closer) {
      display: none;
    }

    .token {
      flex-basis: 4.6em;
    }
  }
</style>
