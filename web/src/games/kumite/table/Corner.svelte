<!-- One fighter's Stamina, points and conditions. It opens his sheet, deck and discards. -->
<script lang="ts">
  import { t } from "$src/lib/language.svelte";
  import { Icon } from "$src/ui";
  import { SEAT_COLOURS } from "../art/looks";
  import Portrait from "../art/Portrait.svelte";
  import { entry, type Catalogue, type Fighter } from "../types";

  interface Props {
    fighter: Fighter;
    seat: number;
    catalogue: Catalogue;
    player: string;
    /** The names of the cards and traits that have left something in force on him. */
    inForce: string[];
    active: boolean;
    struck: boolean;
    oninspect: () => void;
  }

  let { fighter, seat, catalogue, player, inForce, active, struck, oninspect }: Props = $props();
  const { id, stamina, max_stamina, ap, mp, hand_size, conditions, tokens, shown } =
    $derived(fighter);
  const name = $derived(entry(catalogue.sides, id).name);
  const share = $derived(`${(100 * Math.max(0, stamina)) / max_stamina}%`);
</script>

<button
  type="button"
  class={["corner", { away: seat, active, struck }]}
  style:--own={SEAT_COLOURS[seat]}
  title={t("kumite-page-inspect")}
  onclick={oninspect}
>
  <span class="portrait"><Portrait {id} {seat} /></span>
  <span class="line name">
    <b class="clip">{name}</b>
    {#if player !== name}<span class="player clip">{player}</span>{/if}
  </span>
  <span class="line">
    <span class="bar" style:--ticks={max_stamina}>
      <i class="trail" style:width={share}></i>
      <i class={{ low: stamina * 3 <= max_stamina }} style:width={share}></i>
    </span>
    <span class="sr-only">{t("kumite-page-stamina")}</span>
    <b class="stamina">{stamina}</b>
  </span>
  <span class="line points">
    <span class={["point ap", { none: !ap }]}><b>{ap}</b> {t("kumite-page-ap")}</span>
    <span class={["point mp", { none: !mp }]}><b>{mp}</b> {t("kumite-page-mp")}</span>
    <span class="point" role="img" aria-label={t("kumite-page-hand-size", { count: hand_size })}>
      <Icon name="cards" size={14} />{hand_size}
    </span>
  </span>
  <span class="line conditions">
    {#each conditions as { id, good, pending } (id + pending)}
      <span class={["condition clip", id, { good, pending }]}>
        {good ? "+" : "−"}
        {t(`kumite-condition-${id}`)}
        {#if pending}<span class="sr-only">{t("kumite-page-next-round")}</span>{/if}
      </span>
    {/each}
    {#each inForce as name (name)}<span class="condition ability clip">{name}</span>{/each}
    {#if tokens}
      <span class="condition ability">{t("kumite-page-tokens", { count: tokens })}</span>
    {/if}
    {#if shown?.length}
      <span class="condition ability clip">{t("kumite-page-shown", { count: shown.length })}</span>
    {/if}
  </span>
</button>

<style>
  .corner {
    display: grid;
    grid-template: "portrait name" 21px "bar bar" 17px "points points" 19px "conditions conditions" 15px / 21px minmax(
        0,
        1fr
      );
    column-gap: 4px;
    align-content: end;
    padding: 0 2px;
    border: 0;
    border-radius: 6px;
    background: none;
    font-size: 0.8rem;
    line-height: 1;
  }

  /* The away corner is the mirror image of the home one. */
  .away {
    direction: rtl;
  }

  .line > :global(*:not(.bar)) {
    direction: ltr;
  }

  .portrait {
    grid-area: portrait;
    align-self: center;
  }

  .line {
    display: flex;
    grid-area: bar;
    gap: 0.4em;
    align-items: center;
    min-width: 0;
  }

  .name {
    grid-area: name;
    line-height: 1.3;
  }

  .active .name b {
    color: var(--gold);
    text-decoration: underline 2px;
    text-underline-offset: 2px;
  }

  .player {
    display: none;
    color: var(--hall-muted);
    font-size: 0.8rem;
  }

  .bar {
    position: relative;
    flex: 1;
    height: 76%;
    overflow: hidden;
    background: #0b0a0e;
    box-shadow: 0 0 0 1.5px #8c879c;
    transform: skewX(-14deg);
  }

  .away .bar {
    transform: skewX(14deg);
  }

  .bar::after {
    position: absolute;
    inset: 0;
    background: linear-gradient(90deg, #0007 1px, transparent 0) 0 / calc(100% / var(--ticks));
    content: "";
  }

  i {
    position: absolute;
    inset-block: 0;
    inset-inline-start: 0;
    background: linear-gradient(#fff6, transparent 60%) var(--own);
    transition: width calc(var(--beat) * 0.3);
  }

  .trail {
    background: #fff;
    transition: width var(--beat) var(--beat);
  }

  .low {
    background-color: #ff3b4e;
  }

  .stamina {
    min-width: 1.25em;
    font-size: 1.25em;
    font-style: italic;
  }

  .struck .stamina {
    color: #ff8b80;
  }

  .points {
    grid-area: points;
  }

  .point {
    display: flex;
    gap: 0.2em;
    align-items: center;
    padding: 1px 0.35em;
    border-radius: 1em;
    color: var(--hall-muted);
    font-size: 0.75rem;
    white-space: nowrap;
  }

  .point b {
    font-size: 1.25em;
  }

  .ap,
  .mp {
    background: #ffd666;
    color: var(--hall);
  }

  .mp {
    border-radius: 3px;
    background: #bfe6ff;
  }

  .none {
    background: var(--hall-panel);
    color: var(--hall-muted);
  }

  .conditions {
    z-index: 1;
    grid-area: conditions;
    flex-wrap: wrap;
    gap: 2px;
    align-self: start;
    pointer-events: none;
  }

  .condition {
    position: relative;
    padding: 0 3px;
    border: 1px solid transparent;
    border-radius: 3px;
    background: #7d2230;
    font-size: 0.75rem;
    font-weight: 700;
  }

  .good {
    background: #1c5c41;
  }

  .ability {
    background: #3f3a78;
  }

  .on-fire {
    background: #b8400a;
  }

  .pending {
    border: 1px dashed var(--hall-ink);
    font-style: italic;
    font-weight: 400;
  }

  @container (width > 640px) {
    .corner {
      grid-template: "portrait name name" 24px "portrait bar bar" 24px "portrait points conditions" 24px / 64px auto minmax(
          0,
          1fr
        );
      column-gap: 10px;
      font-size: 1.05rem;
    }

    .player {
      display: block;
    }

    .conditions {
      margin-top: 2px;
    }

    .point {
      padding-block: 2px;
      font-size: 0.8rem;
    }

    .condition {
      padding-block: 3px;
      font-size: 0.75rem;
    }
  }
</style>
