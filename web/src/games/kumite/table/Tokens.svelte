<!-- The basic actions, and the buttons that close a decision. -->
<script lang="ts">
  import { t } from "$src/lib/language.svelte";
  import { Button } from "$src/ui";
  import type { Action, Controls } from "../types";
  import { allowed, hinted, same, type Choice } from "./choices";
  import type { Pointing } from "./pointing.svelte";

  interface Props {
    basics: Choice[];
    controls: Controls | null;
    hint: Action | null;
    pointing: Pointing;
    onexchange: () => void;
  }

  let { basics, controls, hint, pointing, onexchange }: Props = $props();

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
</script>

<div
  class={["tokens", { defending: controls?.prompt === "defend" }]}
  role="group"
  aria-label={t("kumite-page-actions")}
>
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
    {const count = $derived(pointing.marked.length)}
    <Button
      class={{ main: action.kind !== "mulligan" }}
      aria-disabled={!controls}
      hinted={same(action, hint)}
      onclick={() => controls && (count ? onexchange() : pointing.send(action))}
    >
      {count ? t("kumite-page-exchange", { count }) : t(`kumite-action-${action.kind}`)}
    </Button>
  {/each}
</div>

<style>
  .tokens {
    display: flex;
    flex: none;
    gap: 4px;
    height: clamp(44px, 7cqh, 54px);
  }

  /* On a phone, the spread of damage needs the room. */
  .defending {
    height: 40px;
  }

  .tokens:not(:has(:global(button))) {
    display: none;
  }

  .token {
    position: relative;
    display: grid;
    flex: 1 1 auto;
    grid-template-columns: minmax(0, 1fr);
    place-content: center;
    min-width: 0;
    padding: 0;
    border: 1px dashed #5d596c;
    border-radius: 9px;
    background: none;
    color: #a5a1b1;
    font-size: clamp(0.6rem, 1.2cqw, 0.72rem);
    line-height: 1.25;
  }

  .ready {
    border: 1px solid #9a95ad;
    background: #3a3846;
    color: var(--hall-ink);
  }

  .picked,
  .ready:hover {
    border-color: #fff;
    box-shadow: 0 0 0 1px #fff;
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

  .tokens > :global(.button) {
    flex: 1 0 5.2em;
    min-width: 0;
    padding: 0 0.3em;
    font-size: 0.85rem;
  }

  .tokens > :global(.button.main) {
    border-color: var(--gold);
    background-color: var(--gold);
    color: var(--on-gold);
  }
</style>
