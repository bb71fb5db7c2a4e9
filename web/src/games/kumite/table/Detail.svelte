<!-- The card or action pointed at: what it does, why not, or its odds. -->
<script lang="ts">
  import { t } from "$src/lib/language.svelte";
  import { Button, Dialog, Refusal, RuleLink } from "$src/ui";
  import ZoneMark from "../art/ZoneMark.svelte";
  import Card from "../Card.svelte";
  import {
    entry,
    type Action,
    type Board,
    type Catalogue,
    type Controls,
    type Odds,
    type Preview,
  } from "../types";
  import { rulesOf } from "../words";
  import Chances from "./Chances.svelte";
  import { allowed, givesUp, type Choice } from "./choices";
  import type { Pointing } from "./pointing.svelte";

  interface Props {
    board: Board;
    catalogue: Catalogue;
    controls: Controls | null;
    pointing: Pointing;
    /** Without one, it tells of the attack that must be answered. */
    choice?: Choice;
    preview: (action: Action) => Promise<Preview | null>;
  }

  let { board, catalogue, controls, pointing, choice, preview }: Props = $props();
  let enlarged = $state(false);
  let odds = $state.raw<Odds[]>([]);

  const defending = $derived(controls?.prompt === "defend");
  const card = $derived(choice ? choice.card : entry(catalogue.cards, board.attack?.card));
  const lines = $derived(choice?.lines ?? (card ? rulesOf(card) : []));
  const action = $derived(
    choice && allowed(choice) && choice.actions.length === 1 ? choice.actions[0] : null,
  );

  /** Room is made for the odds before they arrive, so that nothing jumps. */
  const weighed = $derived(
    defending ? !choice?.refusal : !!action && (!!choice?.colour || action.kind === "escape"),
  );

  // A defence is shown beside what happens without one.
  $effect(() => {
    const givenUp = choice && givesUp(choice);
    const asked = [defending && ({ kind: "no-defence" } as const), !givenUp && action];
    let current = true;
    odds = [];
    Promise.all(asked.map((each) => (each ? preview(each) : null))).then((answers) => {
      if (current) odds = answers.flatMap((answer) => answer?.odds ?? []);
    });
    return () => (current = false);
  });
</script>

{#snippet zone()}
  {#if choice?.colour && !choice.refusal}
    <span class="zone">
      <ZoneMark colour={choice.colour} />
      {t("kumite-page-zone", { zone: choice.colour })}
    </span>
  {/if}
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
<section
  id="kumite-detail"
  tabindex="0"
  data-scrolls
  class={["detail", { weighed }]}
  aria-label={t("kumite-page-detail")}
>
  <div class="more">
    {#if card || odds.length}
      <Button
        kind="quiet"
        icon="info"
        label={t("kumite-page-enlarge")}
        onclick={() => (enlarged = true)}
      />
    {:else if !choice?.refusal}<RuleLink rule={choice?.rule} />{/if}
  </div>
  <p class={["words", { refused: choice?.refusal }]}>
    <b>{choice?.title ?? card?.name}.</b>
    {lines.join(" ")}
    {@render zone()}
  </p>
  <Refusal refusal={choice?.refusal} />
  {#if choice && pointing.aiming}<b>{t("kumite-page-how", { prompt: "face" })}</b>{/if}
  {#if odds.length && !choice?.refusal}<Chances {odds} {defending} />{/if}
</section>

{#if enlarged}
  <Dialog title={card?.name ?? choice?.title ?? ""} onclose={() => (enlarged = false)}>
    <div class="large">
      {#if card}<Card {card} />{/if}
      <p class="small">{lines.join(" ")} {@render zone()}</p>
    </div>
    {#if odds.length}<Chances {odds} {defending} exact />{/if}
    {#if odds.some(({ against }) => against === "any-card")}<p class="muted small">
        {t("kumite-page-plain-defence")}
      </p>{/if}
    {#if odds.length}<p class="muted small">{t("kumite-page-optional-left-out")}</p>{/if}
  </Dialog>
{/if}

<style>
  .detail {
    position: absolute;
    inset: auto 0 0;
    max-height: 100%;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-auto-rows: max-content;
    gap: 2px;
    align-content: start;
    min-height: min(100%, 3.5rem);
    padding: 3px 3px 3px 6px;
    overflow: hidden auto;
    background: var(--surface);
    font-size: 0.75rem;
    line-height: 1.15;
  }

  .weighed {
    top: 0;
  }

  .more {
    position: absolute;
    top: 0;
    right: 0;
    display: grid;
    place-items: center;
    width: var(--tap);
    height: var(--tap);
  }

  .words {
    align-content: center;
    min-height: 38px;
    margin-right: var(--tap);
  }

  .zone {
    color: var(--muted);
  }

  .large {
    display: grid;
    grid-auto-flow: column;
    grid-template-columns: minmax(10rem, 1fr);
    grid-auto-columns: 1fr;
    gap: 1rem;
    align-items: center;
  }

  .large .zone {
    display: block;
    margin-top: 0.5rem;
  }

  /* On a short phone the odds come first, and the rest of the text is behind the button. */
  @container (height < 110px) or (width < 260px) {
    .detail {
      top: 0;
      padding-right: var(--tap);
    }

    .words {
      min-height: 0;
      margin: 0;
    }

    .weighed .words,
    .refused {
      display: -webkit-box;
      overflow: hidden;
      -webkit-box-orient: vertical;
      -webkit-line-clamp: 2;
      line-clamp: 2;
    }

    .refused {
      -webkit-line-clamp: 1;
      line-clamp: 1;
    }

    .detail > :global(.refusal) {
      padding-block: 0.2rem;
      font-size: 1em;
      line-height: 1.1;
    }
  }

  @container (height > 200px) {
    .detail {
      gap: 5px;
      padding: 4px 10px 6px;
      font-size: 0.85rem;
      line-height: 1.25;
    }
  }

  @container (height > 340px) {
    .weighed {
      position: relative;
      flex: none;
      height: min(70%, 18rem);
    }
  }
</style>
