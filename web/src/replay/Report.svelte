<!-- The review itself. -->
<script lang="ts">
  import { local, t } from "$src/lib/language.svelte";
  import { Button, SeatMark } from "$src/ui";
  import { seatIndex, swingLabel, type Review } from "./analysis.svelte";
  import Comparison from "./Comparison.svelte";
  import Graph from "./Graph.svelte";

  interface Props {
    review: Review;
    events: number;
    names: string[];
    sides: string[];
    onseek: (event: number) => void;
    onplay: (event: number, seat: number) => void;
    puzzleLink: (id: string) => string;
  }

  let { review, events, names, sides, onseek, onplay, puzzleLink }: Props = $props();
</script>

<h3>{local(review.verdict)}</h3>
<Graph {review} {events} />
<p class="small muted">{t("review-graph", { name: names[0] })} {t("review-points")}</p>
{#each review.summaries as summary, seat (seat)}
  <p>
    <SeatMark {seat} /> <b>{[...new Set([names[seat], sides[seat]])].join(" · ")}.</b>
    {local(summary)}
  </p>
{/each}

<h3>{t(review.moments.length ? "review-moments" : "review-no-moments")}</h3>
{#each review.moments as moment (moment)}
  {const seat = $derived(seatIndex(moment.seat))}
  <section class="stack">
    <h4><SeatMark {seat} /> {names[seat]} · {local(moment.heading)}</h4>
    <Comparison shown={moment} labels={["review-played", "review-better"]} />
    <p class="row">
      <Button small href={puzzleLink(moment.puzzle.id)}>{t("review-try")}</Button>
      <Button small onclick={() => onplay(moment.event, seat)}>{t("review-play-on")}</Button>
    </p>
  </section>
{/each}

<h3>{t("review-swings")}</h3>
{#each review.swings.filter(({ text }) => text) as swing (swing)}
  <p class="row small">
    <span class="grow">
      <b>{swingLabel(swing, names)}</b>
      {local(swing.text!)}
    </span>
    <Button icon="eye" label={t("review-see")} onclick={() => onseek(swing.event)} />
  </p>
{/each}

<style>
  section {
    padding-block: 0.75rem;
    border-top: 1px solid var(--line);
  }
</style>
