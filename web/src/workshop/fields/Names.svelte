<!-- A text in both languages, the user's own first. -->
<script lang="ts">
  import { language, t } from "$src/lib/language.svelte";
  import type { Worded } from "../api";
  import { useEditor } from "../editor.svelte";
  import Grid from "./Grid.svelte";

  let {
    value = $bindable(),
    long,
    field: key,
  }: { value: Worded; long?: boolean; field?: string } = $props();
  const { words } = useEditor();
  const other = $derived(language.current === "en" ? "es" : "en");
</script>

<Grid>
  {#each [language.current, other] as const as lang (lang)}
    {const field = $derived(words.label(key ?? (long ? "blurb" : "name")))}
    <label class="field">
      <span>{lang === other ? t("workshop-in-other-language", { field }) : field}</span>
      {#if long}
        <textarea {lang} rows="3" maxlength="600" bind:value={value[lang]}></textarea>
      {:else}
        <input
          {lang}
          maxlength="60"
          autocomplete="off"
          placeholder={value.en || value.es}
          bind:value={() => value[lang], (text) => (value = { ...value, [lang]: text })}
        />
      {/if}
    </label>
  {/each}
</Grid>
