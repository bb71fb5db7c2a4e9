<!-- What host and guest are agreeing to play. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Details, MatchSummary } from "$src/api/types";
  import Cover from "$src/games/Cover.svelte";
  import { t } from "$src/lib/language.svelte";
  import { providePictures } from "$src/packs/pictures";
  import PackSummary from "$src/stage/PackSummary.svelte";
  import Seats from "$src/stage/Seats.svelte";
  import { Icon } from "$src/ui";
  import { clockHelp, clockName } from "./clocks";

  interface Props {
    title: string;
    match: MatchSummary;
    details: Details;
    you?: number;
    children: Snippet;
  }

  let { title, match, details, you, children }: Props = $props();
  const timing = $derived({ ...match, clock: match.clock?.seconds });
  providePictures(() => details.pictures);
</script>

<div class="page narrow">
  <h1>{title}</h1>
  <section class="panel">
    <div class="art"><Cover game={match.game} /></div>
    <div class="stack">
      <div class="row">
        <h2 class="grow">{t(`${match.game}-title`)}</h2>
        {#if match.rated}<span class="chip gold">{t("rivals-rated", { rated: true })}</span>{/if}
        <span class="chip">
          <Icon name="clock" size={15} />{clockName(timing)}
        </span>
      </div>
      <Seats players={match.players} {details} {you} />
      <p class="muted small">{clockHelp(timing)}</p>
      <PackSummary game={match.game} {details} />
    </div>
  </section>
  {@render children()}
</div>

<style>
  section {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
    padding: 0;
    overflow: hidden;
  }

  .stack {
    padding: 1rem;
  }

  .art {
    min-height: 8rem;
    contain: size;
  }
</style>
