<!-- Names the entries of a pack that only people can play, if there are any. -->
<script lang="ts">
  import { api } from "$src/api/client";
  import { language, list, t } from "$src/lib/language.svelte";

  let { game, pack }: { game: string; pack: string } = $props();

  const ask = () =>
    api<string[]>(`/api/abilities/${game}/settled`, {
      body: { pack, language: language.current },
    }).catch(() => []);
</script>

{#await ask() then names}
  {#if names.length}
    <p class="small" role="status">
      {t("ability-page-left-out", { count: names.length, names: list(names) })}
    </p>
  {/if}
{/await}
