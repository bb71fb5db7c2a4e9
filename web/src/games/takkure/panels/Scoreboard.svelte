<!-- The score, the time board and the activation tokens. -->
<script lang="ts">
  import { t } from "$src/lib/language.svelte";
  import { useSay } from "$src/lib/naming";
  import { Button, SeatMark } from "$src/ui";
  import Glyph from "../art/Glyph.svelte";
  import { range, sideOf } from "../lookup";
  import type { Board, Catalogue } from "../types";

  interface Props {
    board: Board;
    catalogue: Catalogue;
    brief: boolean;
    onteams: () => void;
  }

  let { board, catalogue, brief, onteams }: Props = $props();
  const say = useSay();
  const { half, level, levels, teams, attacker, tokens } = $derived(board);
  const clock = $derived.by(() => {
    const [home_state, away_state] = teams.map(({ time_active: active }) =>
      t("takkure-page-time-token", { active }),
    );
    return t("takkure-page-clock", { level, levels, home_state, away_state });
  });
</script>

<div class={["scoreboard", { brief }]}>
  {#each teams as team, seat (seat)}
    <div class="team seat-{seat}">
      <div class="grow">
        <p class="name">
          <SeatMark {seat} size={10} /><b class="clip">{sideOf(catalogue, team.id)?.name}</b>
        </p>
        <p class="tokens">
          {#if seat === attacker && (tokens || board.activation)}
            {const label = $derived(say("takkure-page-activations", { seat, tokens }))}
            <span class="pips" role="img" aria-label={label} title={label}>
              {#each range(board.most_tokens) as pip (pip)}<i class={{ left: pip < tokens }}
                ></i>{/each}
            </span>
            {#if !brief}{t("takkure-page-attacking")}{/if}
          {/if}
          {#if team.shares_tokens || team.pool > 0}
            {const label = $derived(
              t("takkure-page-counter", { kind: "tokens", count: team.pool }),
            )}
            <span class="pool" role="img" aria-label={label} title={label}>
              <Glyph name="token" />{team.pool}
            </span>
          {/if}
        </p>
      </div>
      <b class="score">{team.score}</b>
    </div>
  {/each}
  <div class="clock">
    <p>{t("takkure-page-half", { half })}</p>
    <div class="levels" role="img" aria-label={clock} title={clock}>
      {#each range(levels).map((index) => levels - index) as step (step)}
        <span class={{ now: step === level, gone: step > level }}>
          {#if step === level}
            <span class={{ spent: !teams[0].time_active }}><SeatMark seat={0} size={9} /></span>
            {step}
            <span class={{ spent: !teams[1].time_active }}><SeatMark seat={1} size={10} /></span>
          {:else if !brief}{step}{/if}
        </span>
      {/each}
    </div>
  </div>
  {#if brief}
    <Button
      kind="quiet"
      icon="people"
      label={t("takkure-page-teams")}
      style="order: 3"
      onclick={onteams}
    />
  {/if}
</div>

<style>
  .scoreboard,
  .team,
  .name,
  .tokens,
  .levels,
  .levels span,
  .pips,
  .pool {
    display: flex;
    align-items: center;
  }

  .scoreboard {
    gap: 14px;
    height: 52px;
    padding-inline: 10px;
    line-height: 1.1;
  }

  .team {
    flex: 1;
    gap: 12px;
    min-width: 0;
    height: 42px;
    padding-inline: 10px;
    border-bottom: 2px solid var(--seat);
    background: linear-gradient(0deg, color-mix(in srgb, var(--seat) 20%, #0000), #0000);
  }

  .seat-1,
  .seat-1 p {
    flex-direction: row-reverse;
    order: 2;
  }

  .name {
    gap: 5px;
    font-style: italic;
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }

  .name b {
    padding-right: 2px;
  }

  .tokens {
    gap: 8px;
    height: 16px;
    color: var(--gold);
    font-size: 0.75rem;
  }

  .pips {
    gap: 3px;
  }

  i {
    width: 13px;
    height: 8px;
    border: 1px solid;
    transform: skewX(-20deg);
  }

  .left {
    background: currentColor;
  }

  .pool {
    color: var(--accent);
    font-weight: 700;
  }

  .score {
    font-size: 2rem;
    font-style: italic;
    text-shadow: 0 0 14px var(--seat);
  }

  .clock {
    display: grid;
    gap: 3px;
    justify-items: center;
    color: var(--muted);
    font-size: 0.75rem;
    font-weight: 700;
  }

  .levels {
    gap: 2px;
  }

  .levels > span {
    gap: 3px;
    justify-content: center;
    min-width: 20px;
    height: 20px;
    border: 1px solid var(--line);
    border-radius: 3px;
    background: var(--line);
  }

  .levels > .gone {
    background: none;
  }

  .levels > .now {
    padding-inline: 4px;
    border-color: var(--gold);
    background: var(--bg);
    color: var(--ink);
    font-size: 0.85rem;
  }

  .spent :global(svg) {
    overflow: visible;
    fill: none;
    stroke: var(--muted);
  }

  .brief {
    gap: 5px;
    height: 46px;
    padding-inline: 4px 0;
  }

  .brief .team {
    gap: 2px;
    padding-inline: 4px;
  }

  .brief .name {
    gap: 3px;
    font-size: 0.75rem;
    letter-spacing: -0.02em;
    text-transform: none;
  }

  .brief .tokens {
    gap: 4px;
  }

  .brief i {
    width: 9px;
  }

  .brief .score {
    font-size: 1.5rem;
  }

  .brief .levels > span {
    min-width: 5px;
  }
</style>
