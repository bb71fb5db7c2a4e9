<script lang="ts">
  import { t } from "$src/lib/language.svelte";
  import { Icon } from "$src/ui";
  import Card from "../Card.svelte";
  import type { Action } from "../types";
  import { allowed, givesUp, hinted, type Choice } from "./choices";
  import type { Pointing } from "./pointing.svelte";

  interface Props {
    cards: Choice[];
    hint: Action | null;
    pointing: Pointing;
    preview: (action: Action) => Promise<unknown>;
  }

  let { cards, hint, pointing, preview }: Props = $props();

  // The odds are asked for ahead of the pointer, so that they appear at once on a slow line too.
  // One at a time, or a card that is pointed at meanwhile would wait for all of them.
  $effect(() => {
    const waiting = cards.filter((choice) => allowed(choice) && choice.colour);
    (async () => {
      while (waiting.length) await preview(waiting.shift()!.actions[0]);
    })();
    return () => (waiting.length = 0);
  });
</script>

<div class="hand" role="group" aria-label={t("kumite-page-hand")}>
  {#each cards as choice (choice.key)}
    <button
      type="button"
      class={{
        ready: allowed(choice),
        refused: choice.refusal,
        picked: pointing.picked === choice.key,
        marked: pointing.isMarked(choice),
        hinted: hinted(choice, hint),
      }}
      aria-pressed={givesUp(choice) ? pointing.isMarked(choice) : pointing.picked === choice.key}
      aria-describedby={pointing.picked === choice.key ? "kumite-detail" : undefined}
      {...pointing.handlers(choice)}
    >
      <Card card={choice.card!} />
      {#if pointing.isMarked(choice)}
        <span class="label" aria-hidden="true"><Icon name="trash" /></span>
      {/if}
      {#if choice.refusal}<span class="sr-only">{t("kumite-page-not-now")}</span>{/if}
    </button>
  {/each}
</div>

<style>
  .hand {
    --gap: clamp(3px, 0.6cqw, 10px);

    display: flex;
    grid-area: hand;
    gap: var(--gap);
    justify-content: center;
    height: var(--hand);
    padding-top: 4px;
  }

  button {
    --card-shape: auto;

    position: relative;
    display: grid;
    flex: 0 1 max(4.5rem, var(--hand) * 0.78);
    min-width: var(--tap);
    padding: 0;
    border: 0;
    border-radius: 7px;
    background: none;
    animation: deal var(--beat) ease-out;

    /* A card lifts at once and as a finished picture: redrawing its art held up the odds. */
    will-change: translate;
  }

  .ready {
    box-shadow: 0 0 0 2px #ffd666;
    translate: 0 -2px;
  }

  .refused:not(.picked) {
    filter: saturate(0.7) brightness(0.74);
    translate: 0 2px;
  }

  .picked {
    z-index: 1;
    box-shadow:
      0 0 0 3px #fff,
      0 0 16px #fff8;
    translate: 0 -5px;
  }

  .marked > :global(:first-child) {
    filter: grayscale(0.8) brightness(0.7);
  }

  .label {
    position: absolute;
    inset: 42% 0 auto;
    padding-block: 0.25em;
    background: #ffd666;
    color: var(--hall);
    line-height: 0;
  }

  @keyframes deal {
    from {
      translate: 30px 100%;
    }
  }
</style>
