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
  import { allowed, type Choice } from "./choices";
  import type { Pointing } from "./pointing.svelte";

  interface Props {
    board: Board;
    catalogue: Catalogue;
    controls: Controls | null;
    pointing: Pointing;
    question: string;
    /** Without one, it tells of the attack that must be answered. */
    choice?: Choice;
    preview: (action: Action) => Promise<Preview | null>;
  }

  let { board, catalogue, controls, pointing, question, choice, preview }: Props = $props();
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
    const givenUp = action?.kind === "discard" || action?.kind === "exchange";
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

<section
  id="kumite-detail"
  class={["detail", { weighed, technique: card }]}
  aria-label={t("kumite-page-detail")}
>
  <header>
    <p class="grow">
      <b>{choice?.title ?? question}</b>
      {lines.join(" ")}
      {@render zone()}
    </p>
    <RuleLink rule={choice?.refusal ? null : choice?.rule} />
    {#if card || odds.length}
      <Button
        small
        kind="quiet"
        icon="info"
        label={t("kumite-page-enlarge")}
        onclick={() => (enlarged = true)}
      />
    {/if}
    {#if choice}<Button
        small
        kind="quiet"
        icon="close"
        label={t("page-close")}
        onclick={pointing.clear}
      />{/if}
    {#if choice && action}
      <Button small kind="primary" onclick={() => pointing.take(choice)}>
        {t("kumite-page-confirm", { kind: pointing.isMarked(choice) ? "unmark" : action.kind })}
      </Button>
    {/if}
  </header>
  <Refusal refusal={choice?.refusal} />
  {#if choice && pointing.aiming}<p class="aim">{t("kumite-page-how", { prompt: "face" })}</p>{/if}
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
    gap: 3px;
    align-content: start;
    padding: 4px 4px 4px 8px;
    overflow-y: auto;
    background: var(--surface);
    font-size: 0.75rem;
    line-height: 1.15;
  }

  .weighed {
    top: 0;
  }

  header {
    display: flex;
    gap: 2px;
    align-items: center;
  }

  header > :global(.button.quiet) {
    width: 30px;
  }

  b,
  .aim {
    font-size: 1.15em;
  }

  .zone {
    display: inline-block;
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

  @container (aspect-ratio > 1) and (height > 560px) {
    .weighed {
      position: static;
      flex: none;
      height: min(66%, 17rem);
    }

    .detail {
      gap: 6px;
      padding: 8px 10px 8px 12px;
      font-size: 0.85rem;
      line-height: 1.25;
    }

    header b {
      display: block;
    }
  }
</style>
