<!-- Teams or fighters as tiles. The empty id leaves the choice open. -->
<script lang="ts">
  import type { Catalogue } from "$src/games/contract";
  import { part } from "$src/games/parts";
  import { Icon, SeatMark } from "$src/ui";

  interface Props {
    game: string;
    catalogue: Catalogue;
    seat: number;
    label: string;
    /** What the open choice is called. */
    open: string;
    value: string;
  }

  let { game, catalogue, seat, label, open, value = $bindable() }: Props = $props();
  const name = $props.id();
</script>

<fieldset class="seat-{seat}">
  <legend><SeatMark {seat} /> {label}</legend>
  <div class="tiles">
    <label class="open">
      <input type="radio" {name} value="" bind:group={value} />
      <Icon name="dice" size={32} />
      <b>{open}</b>
    </label>
    {#each catalogue.sides as side (side.id)}
      <label>
        <input type="radio" {name} value={side.id} bind:group={value} aria-label={side.name} />
        <b>{side.name}</b>
        {#await part(game, "Side") then Side}
          {#if Side}<Side {catalogue} id={side.id} />{/if}
        {/await}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  .tiles {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(10.25rem, 1fr));
    gap: 0.5rem;
  }

  label {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.35rem;
    align-content: start;
    padding: 0.6rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    line-height: 1.2;
  }

  label > b {
    padding-right: 1.4rem;
  }

  .open {
    place-content: center;
    justify-items: center;
    text-align: center;
  }

  .open > b {
    padding: 0;
  }

  input {
    position: absolute;
    inset: 0.55rem 0.55rem auto auto;
    accent-color: var(--seat);
  }

  label:has(:checked) {
    border-color: var(--seat);
    box-shadow: inset 0 0 0 2px var(--seat);
  }

  @media (width < 36rem) {
    .tiles {
      grid-auto-columns: 10.25rem;
      grid-auto-flow: column;
      grid-template-columns: 6.5rem;
      margin-inline: -1rem;
      padding: 0 1rem 0.4rem;
      overflow-x: auto;
    }
  }
</style>
