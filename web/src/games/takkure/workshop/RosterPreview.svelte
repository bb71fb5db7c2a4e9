<script lang="ts">
  import Profile from "../Profile.svelte";
  import type { PreviewProps } from "$src/workshop/kinds";
  import { catalogueOf } from "./catalogue";

  let { id, pack }: PreviewProps = $props();
  const side = $derived(catalogueOf(pack).sides.find((each) => each.id === id));
</script>

{#if side}
  <p class="small"><b>{side.ability_name}.</b> {side.ability_text}</p>
  {#each side.players as profile (profile.id)}<Profile {profile} {side} />{/each}
{/if}
