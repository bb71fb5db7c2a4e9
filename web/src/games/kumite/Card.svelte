<!-- A card's face. It fills the width that it is given, and leaves out its text when tiny. -->
<script lang="ts">
  import { t } from "$src/lib/language.svelte";
  import Picture from "$src/packs/Picture.svelte";
  import Figure from "./art/Figure.svelte";
  import { burst, INK, TYPE_COLOURS } from "./art/looks";
  import { POSES, techniqueOf } from "./art/poses";
  import ZoneDiagram from "./art/ZoneDiagram.svelte";
  import type { CardEntry } from "./types";
  import { describe } from "./words";

  let { card }: { card: CardEntry } = $props();

  const [user, rival] = $derived(techniqueOf(card));
  const keywords = $derived(card.keyword_names.join(" · "));
  const text = $derived(card.text.join(" "));
  const longestWord = $derived(Math.max(...card.name.split(/[ -]/).map((word) => word.length)));
</script>

<span
  class="card"
  role="img"
  aria-label={describe(card)}
  style:--type={TYPE_COLOURS[card.type]}
  style:--name-fit={Math.min(
    card.name.length > 12 ? 0.9 : 1,
    9 / longestWord,
    Math.sqrt(20 / card.name.length),
  )}
  style:--text-fit={Math.min(
    1,
    Math.sqrt(88 / (keywords.length + text.length + (card.impact ? 28 : 1))),
  )}
>
  <span class="face">
    <b class="cost">{card.cost}</b>
    <b class="name">{card.name}</b>
    <span class="art">
      <span class="scene">
        <Picture section="cards" id={card.id}>
          <svg viewBox="-74 -104 148 110" preserveAspectRatio="xMidYMax meet">
            <path d={burst(14, 150, 34)} transform="translate(0 -52)" fill="#fff" opacity=".28" />
            <circle cy="-52" r="42" fill="#fff8e6" />
            <Figure
              pose={POSES[rival]}
              colour="color-mix(in srgb, var(--type) 62%, #fff)"
              mirrored
            />
            <Figure pose={POSES[user]} colour={INK} />
          </svg>
        </Picture>
      </span>
      {#if card.zone.length}<span class="zone"><ZoneDiagram zone={card.zone} /></span>{/if}
    </span>
    <span class="band">
      <span class="type">{card.type_name}</span>
      {#each card.opportunities.length ? [1, 2, 3] : [] as number (number)}
        <i class={{ open: card.opportunities.includes(number) }}>
          {card.opportunities.includes(number) ? number : ""}
        </i>
      {/each}
    </span>
    <span class="text">
      {#if card.impact}<b class="impact">{t("kumite-page-impact", { impact: card.impact })}</b>{/if}
      {#if keywords}<b>{keywords}.</b>{/if}
      {text}
    </span>
    {#if card.impact}<b class="bonus">+{card.impact}</b>{/if}
  </span>
</span>

<style>
  .card {
    display: block;
    width: 100%;
    aspect-ratio: var(--card-shape, 63 / 88);
    container-type: size;
    print-color-adjust: exact;
    user-select: none;
  }

  .face {
    position: relative;
    display: grid;
    grid-template:
      max(25px, 21cqw) minmax(22cqw, 1fr) max(17px, 12.5cqw) minmax(40cqw, auto)
      / minmax(0, 1fr);
    height: 100%;
    padding: 0 3cqw 3cqw;
    overflow: hidden;
    border-radius: 6cqw;
    background: var(--type);
    box-shadow: inset 0 0 0 1px #0005;
    color: #fff;
    font: max(12px, 8.2cqw) / 1.16 var(--font);
    text-align: center;
  }

  .cost,
  .bonus {
    position: absolute;
    z-index: 1;
    display: grid;
    place-items: center;
    width: 1.45em;
    height: 1.45em;
    color: #1b1a22;
    font-size: max(12px, 11.5cqw);
  }

  .cost {
    inset: 2.4cqw;
    border-radius: 50%;
    background: #ffd666;
    box-shadow: 0 0 0 1px #0007;
  }

  .name {
    align-self: center;
    padding-left: 18cqw;
    font-size: max(12px, 10.5cqw * var(--name-fit));
    line-height: 0.95;
    overflow-wrap: anywhere;
    hyphens: auto;
    text-align: left;
  }

  .art {
    display: flex;
    align-items: center;
    overflow: hidden;
    border-radius: 3cqw 3cqw 0 0;
    background: color-mix(in srgb, var(--type) 30%, #ffe9bd);
  }

  .scene {
    position: relative;
    flex: 1;
    min-width: 0;
    height: 100%;
  }

  svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  .zone {
    position: relative;
    display: grid;
    flex: none;
    align-content: center;
    width: 35cqw;
    height: 100%;
    padding: 1.5cqw;
    background: #24232c;
  }

  .band {
    display: flex;
    gap: 1.5cqw;
    align-items: center;
    font-weight: 700;
  }

  .type {
    flex: 1;
    padding-left: 1cqw;
    overflow: hidden;
    font-size: max(12px, 7.2cqw);
    text-align: left;
    text-overflow: ellipsis;
  }

  i {
    width: 1.25em;
    height: 1.25em;
    border-radius: 22%;
    background: #0004;
    font-style: normal;
    line-height: 1.25;
  }

  .open {
    background: #fff;
    color: #1b1a22;
  }

  .text {
    align-content: safe center;
    padding: 1cqw 1.5cqw;
    overflow: hidden;
    border-radius: 0 0 3.5cqw 3.5cqw;
    background: #fffaee;
    color: #1b1a22;
    font-size: max(12px, 8.4cqw * var(--text-fit));
    line-height: 1.08;
  }

  .impact {
    display: block;
    color: var(--type);
  }

  .bonus {
    display: none;
  }

  @container (width < 136px) {
    .face {
      grid-template-rows: minmax(25px, auto) minmax(0, 1fr) max(17px, 20cqw);
      padding: 0 2cqw;
      font-size: max(12px, 13cqw);
    }

    .name {
      padding: 0;
      max-height: 2.9em;
      overflow: hidden;
      font-size: max(12px, 14cqw * var(--name-fit));
      font-weight: 600;
      letter-spacing: -0.03em;
      text-align: center;
    }

    .art {
      flex-direction: column;
      border-radius: 4cqw;
    }

    .scene {
      width: 100%;
      min-height: 0;
    }

    .zone {
      width: 100%;
      height: auto;
      padding: 1cqw 26cqw;
    }

    .cost {
      inset: auto auto 2cqw 2cqw;
      width: 1.2em;
      height: 1.2em;
      font-size: 1em;
    }

    .bonus {
      inset: auto 3cqw 1.5em auto;
      display: grid;
      color: #ffd666;
      width: 1.2em;
      height: 1.2em;
      font-size: 1em;
    }

    .band {
      justify-content: end;
    }

    i {
      width: 0.9em;
    }

    .type,
    .text {
      display: none;
    }
  }

  @container (height < 95px) {
    .art:has(.zone) > .scene {
      display: none;
    }

    .zone {
      height: 100%;
    }
  }
</style>
