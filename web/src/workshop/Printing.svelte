<script lang="ts">
  import { request } from "$src/api/client";
  import { download } from "$src/lib/download";
  import { language, LANGUAGES, t } from "$src/lib/language.svelte";
  import { report } from "$src/lib/overlay.svelte";
  import { Button, Segmented } from "$src/ui";
  import { useEditor } from "./editor.svelte";
  import Select from "./fields/Select.svelte";
  import { slug } from "./words";

  const editor = useEditor();

  let side = $state<string>();
  let own = $state(false);
  let lang = $state<string>(language.current);

  async function pages(): Promise<string> {
    const query = { side, own, language: lang };
    return (await request(`/api/packs/${editor.id}/pages`, { query })).text();
  }

  async function save() {
    download(`${slug(editor.pack.document.name)}.html`, await pages(), "text/html");
  }

  async function print() {
    // Opened before the request, while the click still counts as the user's.
    const tab = window.open();
    if (!tab) return save();
    try {
      // The tab inherits our content security policy, which allows no style element.
      const [before, css, after] = (await pages()).split(/<\/?style>/);
      const sheet = new (tab as Window & typeof globalThis).CSSStyleSheet();
      sheet.replaceSync(css);
      tab.document.write(before + after);
      tab.document.close();
      tab.document.adoptedStyleSheets = [sheet];
      await Promise.allSettled([...tab.document.images].map((image) => image.decode()));
      tab.print();
    } catch (error) {
      tab.close();
      throw error;
    }
  }
</script>

<section class="panel stack">
  <p class="muted">{t("workshop-print-help")}</p>
  <div class="row choices">
    <Select
      label={t("workshop-print-what")}
      none={t("workshop-everything")}
      options={editor.options(editor.today.side_section)}
      bind:value={side}
    />
    <Segmented
      label={t("workshop-print-language")}
      options={Object.entries(LANGUAGES).map(([value, label]) => ({ value, label }))}
      bind:value={lang}
    />
  </div>
  <label class="check"><input type="checkbox" bind:checked={own} />{t("workshop-flag-own")}</label>
  <div class="row">
    <Button kind="primary" icon="print" onclick={() => print().catch(report)}>
      {t("workshop-print")}
    </Button>
    <Button icon="download" onclick={() => save().catch(report)}>{t("workshop-print-save")}</Button>
  </div>
</section>

<style>
  .choices {
    gap: 1rem;
    align-items: end;
  }
</style>
