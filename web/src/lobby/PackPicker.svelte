<!-- One of the player's packs, if he has any. The empty id is the house content. -->
<script lang="ts">
  import { t } from "$src/lib/language.svelte";
  import { packs } from "$src/lib/packs.svelte";

  interface Props {
    game: string;
    value: string;
    onchange?: () => void;
  }

  let { game, value = $bindable(), onchange }: Props = $props();
</script>

{#if packs.of(game).length}
  <label class="field">
    <span>{t("page-pack")}</span>
    <select bind:value {onchange}>
      <option value="">{t("page-pack-house")}</option>
      {#each packs.of(game) as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  </label>
{/if}
