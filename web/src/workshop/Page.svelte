<script lang="ts">
  import { t } from "$src/lib/language.svelte";
  import { packs } from "$src/lib/packs.svelte";
  import { route } from "$src/lib/router.svelte";
  import { nameTab } from "$src/lib/tab.svelte";
  import { Refusal } from "$src/ui";
  import Opening from "./Opening.svelte";
  import PackList from "./PackList.svelte";
  import SharedPack from "./SharedPack.svelte";

  const [, id, code] = $derived(route.parts);
  const stored = $derived(packs.find(id));

  nameTab(() => stored?.name ?? t("workshop-title"));
  void packs.refresh();
</script>

<div class="page">
  {#if stored}
    {#key stored.id}<Opening {stored} />{/key}
  {:else if id === "shared" && code}
    {#key code}<SharedPack {code} />{/key}
  {:else}
    {#if id && packs.list}<Refusal refusal={{ code: "packs-not-found" }} />{/if}
    <PackList />
  {/if}
</div>
