<script lang="ts">
  import { language, LANGUAGES, t, type Language } from "$src/lib/language.svelte";
  import { report } from "$src/lib/overlay.svelte";
  import { BEATS, settings, type Speed, type Theme } from "$src/lib/settings.svelte";
  import { Segmented } from "$src/ui";

  const themes: Theme[] = ["auto", "light", "dark"];
  const speeds = Object.keys(BEATS) as Speed[];
  const languages = Object.keys(LANGUAGES) as Language[];
</script>

<Segmented
  label={t("page-language")}
  options={languages.map((value) => ({ value, label: LANGUAGES[value] }))}
  value={language.current}
  onchange={(chosen) => language.choose(chosen).catch(report)}
/>
<Segmented
  label={t("page-speed")}
  options={speeds.map((value) => ({ value, label: t("page-speed-name", { value }) }))}
  bind:value={settings.speed.value}
/>
<Segmented
  label={t("page-theme")}
  options={themes.map((value) => ({ value, label: t("page-theme-name", { value }) }))}
  bind:value={settings.theme.value}
/>
<p class="keys muted small">{t("page-keys")}</p>

<style>
  @media (pointer: coarse) {
    .keys {
      display: none;
    }
  }
</style>
