<!-- Names the entries of a pack that only people can play, if there are any. -->
<script lang="ts">
  import { api } from "$src/api/client";
  import { language, list, t } from "$src/lib/language.svelte";
  import { packs } from "$src/lib/packs.svelte";

  /** `pack` is the id of one of the player's packs. */
  let { game, pack }: { game: string; pack: string } = $props();

  async function ask(id: string, language: string): Promise<string[]> {
    const body = { pack: await packs.textOf(id), language };
    return api(`/api/abilities/${game}/settled`, { body });
  }
</script>

<!-- If the pack cannot be read, the form itself says so. -->
{#await ask(pack, language.current).catch(() => []) then names}
  {#if names.length}
    <p class="small" role="status">
      {t("ability-page-left-out", { count: names.length, names: list(names) })}
    </p>
  {/if}
{/await}
