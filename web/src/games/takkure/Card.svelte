<!-- An individual or a collective card. It is as wide as its box, and needs no match. -->
<script lang="ts">
  import Picture from "$src/packs/Picture.svelte";
  import Glyph from "./art/Glyph.svelte";
  import PlayDiagram from "./art/PlayDiagram.svelte";
  import type { Card } from "./types";

  interface Props {
    card: Card;
    /** Its team's colour. */
    colour?: string;
    /** Only the name and the picture, for a hand. */
    mini?: boolean;
  }

  let { card, colour, mini }: Props = $props();

  /** A sign and a colour for each theme: passing is teal, contact red, running blue. */
  const LOOKS: [sign: string, colour: string, themes: string][] = [
    ["pass", "#19b79b", "pass reception"],
    ["pick_up", "#19b79b", "pick_up catch"],
    ["kick", "#19b79b", "kick put_ball scatter"],
    ["try", "#d99a1c", "try"],
    ["charge", "#e8503f", "charge strength"],
    ["tackle", "#e8503f", "tackle pin push knock_down"],
    ["steal", "#e0459c", "steal"],
    ["dodge", "#3f8cf0", "dodge dodge_move"],
    ["move", "#3f8cf0", "attack_move any_move move place"],
    ["shield", "#7d6cf5", "defence_move double_defence_move resistance stay_up"],
    ["press", "#b455f0", "pressure pressure_range ignore_pressure"],
    ["fatigue", "#3fae5a", "recover fatigue refresh"],
    ["injury", "#3fae5a", "heal"],
    ["stand_up", "#3fae5a", "rise stand_up"],
    ["token", "#d99a1c", "tokens"],
  ];
  const [sign, tint] = $derived(
    LOOKS.find((look) => look[2].split(" ").includes(card.theme)) ?? ["card", "#19b79b"],
  );
  const collective = $derived(card.kind === "collective");
  /** Each card's skyline and rays are its own, and always the same. */
  const seed = $derived([...card.id].reduce((sum, c) => (sum * 31 + c.charCodeAt(0)) % 9973, 7));
  const skyline = $derived(
    Array.from({ length: 12 }, (_, index) => `V${34 + ((seed * (index + 3) ** 2) % 23)}h9`).join(
      "",
    ),
  );
</script>

<span class={["card", { mini }]} style:--tint={colour ?? tint}>
  <span class={["face", { collective }]}>
    <b>{card.name}</b>
    <span class="picture" style:--turn="{seed % 40}deg">
      <Picture section={collective ? "plays" : "cards"} id={card.id}>
        {#if collective}
          <PlayDiagram {card} />
        {:else}
          <svg class="city" viewBox="0 0 100 60" preserveAspectRatio="none" aria-hidden="true">
            <path d="M0 60{skyline}V60z" />
          </svg>
          <span class="sign"><Glyph name={sign} size="100%" /></span>
        {/if}
      </Picture>
    </span>
    {#if !mini}
      <i>{card.timing}</i>
      <span class={{ long: card.text.length > 130 }}>
        {card.text}
      </span>
    {/if}
  </span>
</span>

<style>
  .card {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    width: 100%;
    aspect-ratio: 63 / 88;
    container-type: inline-size;
  }

  .face {
    display: flex;
    flex-direction: column;
    gap: 2.5cqw;
    padding: 5cqw;
    border: max(1px, 1cqw) solid var(--tint);
    border-radius: 6cqw;
    background: #11152e;
    color: #f1f4ff;
    font: max(12px, 7.6cqw) / 1.2 var(--font);
    text-align: left;
  }

  b {
    font-size: max(12px, 9.5cqw);
    font-style: italic;
    font-weight: 800;
    line-height: 1.05;
  }

  .picture {
    position: relative;
    display: grid;
    flex: none;
    grid-template: 100% / 100%;
    place-items: center;
    height: 44cqw;
    overflow: hidden;
    background:
      repeating-conic-gradient(from var(--turn) at 50% 60%, #fff2 0 8deg, #0000 0 24deg),
      linear-gradient(var(--tint), #1b1440);
    clip-path: polygon(0 0, 100% 0, 100% 84%, 90% 100%, 0 100%);
  }

  .collective .picture {
    background:
      repeating-linear-gradient(90deg, #fff1 0 1px, #0000 0 12.5%),
      color-mix(in srgb, var(--tint) 34%, #0a0d1f);
  }

  .city {
    position: absolute;
    width: 100%;
    height: 100%;
    fill: #0a0d1fcc;
  }

  .sign {
    position: relative;
    display: flex;
    width: 36cqw;
    height: 36cqw;
    padding: 6cqw;
    border: 1cqw solid #fff;
    border-radius: 50%;
    background: #0a0d1fdd;
  }

  i {
    color: color-mix(in srgb, var(--tint) 40%, #fff);
    font-size: max(12px, 6.6cqw);
    font-style: normal;
    font-weight: 700;
  }

  .long {
    font-size: max(12px, 6.6cqw);
  }

  .mini {
    aspect-ratio: auto;
  }

  .mini .face {
    flex-direction: row-reverse;
    align-items: center;
    height: var(--tap);
    padding: 2px;
    overflow: hidden;
  }

  .mini b {
    flex: 1;
    font: 700 12px/1.05 var(--font);
  }

  .mini .picture {
    width: 38px;
    height: 100%;
  }

  .mini .sign {
    width: 28px;
    height: 28px;
    padding: 4px;
  }

  .mini :global(text) {
    display: none;
  }
</style>
