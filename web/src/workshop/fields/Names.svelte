<!-- A text in both languages, the user's own first. -->
<script lang="ts">
  import { language, t } from "$src/lib/language.svelte";
  import type { Worded } from "../api";
  import { label } from "../words";
  import Grid from "./Grid.svelte";

  let { value = $bindable(), long }: { value: Worded; long?: boolean } = $props();
  const other = $derived(language.current === "en" ? "es" : "en");
</script>

<Grid>
  {#each [language.current, other] as const as tongue (tongue)}
    {const field = $derived(label(long ? "blurb" : "name"))}
    <label class="field">
      <span>{tongue === other ? t("workshop-in-other-language", { field }) : field}</span>
      {#if long}
        <textarea lang={tongue} rows="3" maxlength="600" bind:value={value[tongue]}></textarea>
      {:else}
        <input
          lang={tongue}
          maxlength="60"
          autocomplete="off"
          placeholder={value.en || value.es}
          bind:value={value[tongue]}
        />
      {/if}
    </label>
  {/each}
</Grid>
