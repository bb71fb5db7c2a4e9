<script lang="ts">
  import { playerName, sideName } from "$src/api/games";
  import type { Details, Player } from "$src/api/types";
  import { t } from "$src/lib/language.svelte";
  import { Icon, SeatMark } from "$src/ui";

  interface Props {
    players: Player[];
    details: Details;
    you?: number;
    active?: number;
    winner?: number;
  }

  let { players, details, you, active, winner }: Props = $props();
</script>

<ul class="plain seats">
  {#each players as player, seat (seat)}
    <li class={[`seat-${seat}`, { active: seat === active || seat === winner }]}>
      <SeatMark {seat} />
      <span class="grow">
        <b class="clip">{sideName(details, player.side) || t("page-side-open")}</b>
        <span class="clip small muted">
          {#if seat === you}
            {player.name ? t("page-named-you", { name: player.name }) : t("page-you")}
          {:else}
            {player.seated || player.bot ? playerName(player, seat) : t("page-seat-free")}
          {/if}
        </span>
      </span>
      {#if seat === winner}<Icon name="trophy" />{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.4rem;
  }

  li {
    display: flex;
    gap: 0.45rem;
    align-items: center;
    padding: 0.4rem 0.55rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    font-size: 0.925rem;
    line-height: 1.25;
  }

  .active {
    border-color: var(--seat);
    background: var(--seat-soft);
    box-shadow: inset 0 -3px var(--seat);
  }

  .clip {
    display: block;
  }
</style>
