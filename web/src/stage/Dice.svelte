<!-- The dice of an event, if it has any. -->
<script lang="ts">
  import type { GameEvent } from "$src/games/contract";
  import { eventStyleOf } from "$src/games/parts";
  import { Die } from "$src/ui";
  import { rollOf, seatOf } from "./rolls";

  interface Props {
    game: string;
    event: GameEvent;
    size: number;
    tumble?: number;
  }

  let { game, event, size, tumble = 0 }: Props = $props();
  const roll = $derived(rollOf(event));
</script>

{#if roll}
  <span class="dice">
    {#each roll.dice as face, index (index)}
      <Die
        sides={roll.sides}
        {face}
        {size}
        seat={seatOf(game, event)}
        mark={eventStyleOf(game).mark?.(event, face)}
        roll={tumble * (0.7 + (index % 4) / 10)}
      />
    {/each}
  </span>
{/if}

<style>
  .dice {
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
  }
</style>
