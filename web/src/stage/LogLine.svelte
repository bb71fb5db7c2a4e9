<!-- One event, which opens to show its dice, target, modifiers and rule. -->
<script lang="ts">
  import type { GameEvent } from "$src/games/contract";
  import { eventStyleOf } from "$src/games/parts";
  import { number, t } from "$src/lib/language.svelte";
  import { findRule } from "$src/rules/rulebooks";
  import { Icon, Modifiers, RuleLink, SeatMark } from "$src/ui";
  import Dice from "./Dice.svelte";
  import { rollOf, seatOf } from "./rolls";

  let { game, event, text }: { game: string; event: GameEvent; text: string } = $props();
  let open = $state(false);
  const roll = $derived(rollOf(event));
</script>

{#snippet figure(label: string, value: number | undefined)}
  {#if typeof value === "number" && !Number.isNaN(value)}
    <div>
      <dt class="muted">{label}</dt>
      <dd>{number(value, 2)}</dd>
    </div>
  {/if}
{/snippet}

<details bind:open class={{ headline: eventStyleOf(game).headline?.(event) }}>
  <summary>
    <span class="mark"><SeatMark seat={seatOf(game, event)} size={9} /></span>
    <span class="grow told">
      {text}
      <Dice {game} {event} size={open ? 28 : 19} />
    </span>
    <span class="muted"><Icon name={open ? "up" : "down"} size={14} /></span>
  </summary>
  {#if open}
    <div class="more stack" {@attach (more) => more.scrollIntoView({ block: "nearest" })}>
      {#if roll}
        <dl>
          {@render figure(t("page-roll-base"), roll.base)}
          {@render figure(t("page-roll-target"), roll.target)}
          {@render figure(t("page-roll-successes"), roll.successes)}
          {@render figure(t("page-roll-expected"), (roll.expected ?? NaN) / 1000)}
        </dl>
        <Modifiers modifiers={roll.modifiers ?? []} />
      {/if}
      {#if event.rule}
        <p class="row">
          <RuleLink rule={event.rule} />
          {#await findRule(event.rule) then found}{found?.title}{:catch}…{/await}
        </p>
      {/if}
    </div>
  {/if}
</details>

<style>
  details {
    border-radius: var(--radius);
    font-size: 0.875rem;
    line-height: 1.3;
  }

  .headline {
    margin-block: 0.5rem 0.2rem;
    background: var(--sunken);
    font-weight: 700;
  }

  details[open],
  summary:hover {
    background: var(--bg);
  }

  summary {
    display: flex;
    gap: 0.45rem;
    align-items: center;
    min-height: var(--tap);
    padding: 0.25rem 0.4rem;
    border-radius: var(--radius);
    outline-offset: -3px;
  }

  summary::-webkit-details-marker {
    display: none;
  }

  .told {
    display: grid;
    gap: 0.25rem;
  }

  .more {
    --gap: 0.35rem;
    padding: 0 0.5rem 0.5rem 1.4rem;
  }

  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2rem 1rem;
  }

  dt {
    font-size: 0.75rem;
  }

  dd {
    font-weight: 700;
  }
</style>
