<!-- A fighter's profile: his picture, arts, plan and pools. -->
<script lang="ts">
  import type { SideProps } from "$src/games/contract";
  import { t } from "$src/lib/language.svelte";
  import Picture from "$src/packs/Picture.svelte";
  import Figure from "./art/Figure.svelte";
  import { burst, lookOf, TYPE_COLOURS } from "./art/looks";
  import { POSES, TECHNIQUES } from "./art/poses";
  import Pools from "./Pools.svelte";
  import { entry, type CardType, type Catalogue } from "./types";

  let { catalogue, id }: SideProps<Catalogue> = $props();

  const side = $derived(entry(catalogue.sides, id));
  const arts = $derived(catalogue.arts.filter((art) => side.arts.includes(art.id)));
  /** He is pictured doing what his deck has most of. */
  const speciality = $derived.by(() => {
    const copies = (type: string) =>
      catalogue.cards.reduce(
        (sum, card) => sum + (card.type === type ? (side.deck[card.id] ?? 0) : 0),
        0,
      );
    return (Object.keys(TECHNIQUES) as CardType[]).reduce((best, type) =>
      copies(type) > copies(best) ? type : best,
    );
  });
  const [user, rival] = $derived(TECHNIQUES[speciality]);
</script>

<svg viewBox="-90 -106 180 112" aria-hidden="true" style:background={TYPE_COLOURS[speciality]}>
  <Picture section="fighters" {id} box={[-90, -106, 180, 112]}>
    <path d={burst(16, 220, 40)} transform="translate(0 -50)" fill="#fff" opacity=".1" />
    <circle cy="-50" r="46" fill="#f6cf8b" />
    <Figure pose={POSES[rival]} colour="#2a2030" mirrored />
    <Figure
      pose={POSES[user]}
      colour={lookOf(id).dress === "gi" ? "#f7f1e3" : "#2b6fd0"}
      look={lookOf(id)}
    />
  </Picture>
</svg>
<span class="small"><b>{arts.map(({ name }) => name).join(" · ")}</b></span>
<Pools pools={side.pools} />
<span class="blurb muted"><b>{t("kumite-page-stamina")} {side.stamina}.</b> {side.blurb}</span>

{#each side.traits as trait (trait)}
  {const { name, text } = $derived(entry(catalogue.traits, trait))}
  <span class="blurb"><b>{name}.</b> {text.join(" ")}</span>
{/each}

<style>
  svg {
    display: block;
    width: 100%;
    border-radius: 6px;
  }

  .blurb {
    font-size: 0.78rem;
  }
</style>
