<!-- Whose turn it is, and the time left for it. -->
<script lang="ts">
  import { t, timeLeft } from "$src/lib/language.svelte";
  import { Icon, SeatMark } from "$src/ui";
  import type { Match } from "./match.svelte";
  import { statusLabel } from "./labels";

  let { match }: { match: Match } = $props();

  const { now, phase, timers } = $derived(match);
  const left = $derived(timers.decision);
</script>

{#if phase === "playback"}
  <span class="state muted">{t("page-status-playing")}</span>
{:else}
  <span class={["state", { yours: now.your_turn && !match.shared }]}>
    {#if now.to_act >= 0 && (match.shared || !now.your_turn)}<SeatMark seat={now.to_act} />{/if}
    <span class="clip">{statusLabel(now)}</span>
  </span>
{/if}
{#if left !== null}
  <span class={["clock", { low: left <= 10 }]} role="timer">
    <Icon name={left <= 10 ? "alert" : "clock"} size={16} />{timeLeft(left)}
  </span>
{/if}
{#if now.bank && now.status === "playing"}
  <span class="banks">
    {#each timers.banks as seconds, seat (seat)}
      <span
        class={["clock", seat === now.timing ? { low: seconds <= 30 } : "muted"]}
        role="timer"
        aria-label={match.nameOf(seat)}
      >
        <SeatMark {seat} />{timeLeft(seconds)}
      </span>
    {/each}
  </span>
{/if}
{#if match.details.pack !== null}
  <span class="chip pack" title={match.details.pack}>
    ⚙<span class="clip">{match.details.pack}</span>
  </span>
{/if}

<style>
  .state,
  .clock {
    display: flex;
    gap: 0.3rem;
    align-items: center;
    min-width: 0;
  }

  .yours {
    flex: none;
    padding: 0.35rem 0.7rem;
    border-radius: 1rem;
    background: var(--gold);
    color: var(--on-gold);
  }

  .clock {
    flex: none;
    font-variant-numeric: tabular-nums;
  }

  .banks {
    flex: none;
    font-size: 0.875rem;
  }

  .low {
    color: var(--bad);
  }

  .pack {
    flex-shrink: 100;
    min-width: 2em;
  }

  /* There is no room in the bar, and the menu opens with it. */
  @media (width < 64rem) {
    .pack {
      display: none;
    }

    .clip {
      display: -webkit-box;
      font-size: 0.875rem;
      white-space: normal;
      -webkit-box-orient: vertical;
      -webkit-line-clamp: 2;
      line-clamp: 2;
    }
  }
</style>
