<!-- A roster, from which one player is picked for each position. -->
<script lang="ts">
  import Legend from "./Legend.svelte";
  import Profile from "../Profile.svelte";
  import { POSITIONS, type Side } from "../types";

  interface Props {
    side: Side;
    /** In the order of the positions. */
    chosen: string[];
    onchange: (chosen: string[]) => void;
  }

  let { side, chosen, onchange }: Props = $props();
  const group = $props.id();
</script>

<div>
  {#each side.players as profile (profile.id)}
    {const place = $derived(POSITIONS.indexOf(profile.position))}
    <label>
      <Profile {profile} {side}>
        <input
          type="radio"
          name="{group}-{place}"
          aria-label="{profile.name}, {profile.position_name}"
          checked={chosen[place] === profile.id}
          onchange={() => onchange(chosen.with(place, profile.id))}
        />
      </Profile>
    </label>
  {/each}
</div>
<Legend />

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 18rem), 1fr));
    gap: 10px;
  }

  label {
    display: grid;
    border-radius: 10px;
  }

  label:has(:checked) {
    box-shadow: 0 0 0 3px var(--gold);
  }

  label:not(:has(:checked)) {
    filter: saturate(0.3);
  }

  input {
    accent-color: #ffd75e;
  }
</style>
