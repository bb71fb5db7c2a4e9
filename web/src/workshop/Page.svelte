<script lang="ts">
  import { t } from "$src/lib/language.svelte";
  import { packs } from "$src/lib/packs.svelte";
  import { route } from "$src/lib/router.svelte";
  import { nameTab } from "$src/lib/tab.svelte";
  import Opening from "./Opening.svelte";
  import PackList from "./PackList.svelte";

  const stored = $derived(packs.find(route.parts[1] ?? null));

  nameTab(() => stored?.name ?? t("workshop-title"));
</script>

<div class="page">
  {#if stored}
    {#key stored.id}<Opening {stored} />{/key}
  {:else}
    <PackList />
  {/if}
</div>
