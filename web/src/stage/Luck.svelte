<!-- Each seat's dice against what fair dice would give. -->
<script lang="ts">
  import type { GameEvent } from "$src/games/contract";
  import { number, percent, signed, t } from "$src/lib/language.svelte";
  import { SeatMark } from "$src/ui";
  import { evenness, luckOf, total } from "./luck";

  let { events, names }: { events: GameEvent[]; names: string[] } = $props();
  const seats = $derived(names.map((_, seat) => luckOf(events, seat)));
</script>

<p class="muted small">{t("page-luck-intro")}</p>
<div class="seats">
  {#each seats as luck, seat (seat)}
    <section class="stack seat-{seat}">
      <h3 class="row"><SeatMark {seat} /><span class="grow clip">{names[seat]}</span></h3>
      {#if luck.expected}
        <p class="balance">
          <b>{signed(luck.successes - luck.expected, 1)}</b>
          <span class="small">
            {t("page-luck-successes", { got: luck.successes, expected: number(luck.expected, 1) })}
          </span>
        </p>
      {/if}
      {#each luck.faces as [sides, counts] (sides)}
        {const rolled = $derived(total(counts))}
        {const top = $derived(Math.max(...counts, 1))}
        {const mean = $derived(total(counts.map((count, index) => count * (index + 1))) / rolled)}
        {const chance = $derived(evenness(counts))}
        <figure class="stack">
          <ol class="plain" style:--fair={rolled / sides / top}>
            {#each counts as count, index (index)}
              <li>
                <span class="sr-only">{t("page-luck-face", { face: index + 1, count })}</span>
                <span class="muted" aria-hidden="true">{count}</span>
                <i style:--share={count / top}></i>
                <b aria-hidden="true">{index + 1}</b>
              </li>
            {/each}
          </ol>
          <figcaption class="small">
            {t("page-luck-mean", {
              count: rolled,
              sides,
              mean: number(mean, 2),
              fair: number((sides + 1) / 2, 1),
            })}
            <span class="muted">
              {chance === null
                ? t("page-luck-few")
                : t("page-luck-spread", { chance: percent(chance) })}
            </span>
          </figcaption>
        </figure>
      {:else}
        <p class="muted">{t("page-luck-none")}</p>
      {/each}
    </section>
  {/each}
</div>

<style>
  .seats {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
    gap: 1.5rem;
  }

  .balance {
    display: flex;
    gap: 0.75rem;
    align-items: center;
    padding: 0.5rem 0.75rem;
    border-radius: var(--radius);
    background: var(--seat-soft);
  }

  .balance b {
    color: var(--seat);
    font-size: 1.6rem;
  }

  figure {
    --gap: 0.25rem;
  }

  ol {
    position: relative;
    display: flex;
    gap: 4px;
    align-items: end;
    font-size: 0.75rem;
    line-height: 1.2rem;
    text-align: center;
  }

  ol::after {
    position: absolute;
    inset: auto 0 calc(1.2rem + var(--fair) * 4.5rem);
    border-top: 2px dashed var(--ink);
    content: "";
  }

  li {
    display: grid;
    flex: 1;
  }

  i {
    height: calc(var(--share) * 4.5rem + 1px);
    border-radius: 3px 3px 0 0;
    background: var(--seat);
  }
</style>
