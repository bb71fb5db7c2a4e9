<script lang="ts">
  import type { Component } from "svelte";
  import { route } from "./lib/router.svelte";

  const pages = import.meta.glob<Component>("./{workshop,lab}/Page.svelte", { import: "default" });
  const load = $derived(pages[`./${route.parts[0]}/Page.svelte`]);
</script>

<main>
  {#await load?.() then Page}{#if Page}<Page />{/if}{/await}
</main>
