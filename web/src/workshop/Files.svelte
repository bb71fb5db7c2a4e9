<!-- Spreadsheets in and out, and the pack's own file. -->
<script lang="ts">
  import type { Schemas } from "$src/api/types";
  import { download } from "$src/lib/download";
  import { t } from "$src/lib/language.svelte";
  import { report } from "$src/lib/overlay.svelte";
  import { Button, FileButton, Segmented } from "$src/ui";
  import { ask, exportPack, send, upload, type Check } from "./api";
  import Changes from "./Changes.svelte";
  import { useEditor } from "./editor.svelte";
  import Select from "./fields/Select.svelte";
  import Problems from "./Problems.svelte";
  import { slug } from "./words";

  type Imported = Check & { changes: Schemas["Difference"][] };

  const editor = useEditor();
  const { sheets } = editor.today;
  const { term } = editor.words;

  let withoutHouse = $state(false);
  let dates = $state<string>();
  let file = $state.raw<Awaited<ReturnType<typeof upload>>>();
  let result = $state.raw<Imported>();
  /** The revision that the rows were added to. */
  let base = 0;
  let kind = $state("xlsx");
  let chosen = $state<string>();
  const sheet = $derived(chosen ?? (kind === "csv" ? sheets[0] : undefined));
  const stem = $derived(slug(editor.pack.document.name));
  const pack = $derived({ id: editor.id, name: editor.pack.document.name });
  const datesInDoubt = $derived(
    result?.problems.some(({ code }) => code === "workshop-date-unsure") ||
      (file?.name.toLowerCase().endsWith(".xlsx") &&
        result?.pack?.notes.some(({ code }) => code === "workshop-date-recovered")),
  );

  async function read(given?: File) {
    result = undefined;
    if (given) [file, dates] = [await upload(given, given.name), undefined];
    if (!file) return;
    const more = { files: [file], dates, without_house: withoutHouse };
    base = editor.revision;
    result = await ask<Imported>("import", editor.pack.document, more);
  }

  async function accept() {
    const { pack, changes } = result!;
    const problems = await editor.commit(pack!.document, base);
    if (problems.length) result = { ...result!, pack: null, problems };
    else location.assign(editor.href(changes[0].section));
  }

  async function fetchFile(name: string, more: object) {
    download(name, await (await send("export", editor.pack.document, more)).blob());
  }

  function exportSheets(template: boolean) {
    const parts = [template ? t("workshop-template") : stem, sheet ? term("section", sheet) : ""];
    fetchFile(`${slug(parts.join(" "))}.${kind}`, { kind, sheet, template }).catch(report);
  }
</script>

<section class="panel stack">
  <h2>{t("workshop-import-sheets")}</h2>
  <p class="muted">{t("workshop-import-help")}</p>
  <label class="check">
    <input type="checkbox" bind:checked={withoutHouse} onchange={() => read().catch(report)} />
    {t("workshop-flag-without-house")}
  </label>
  <div class="row">
    <FileButton accept="" onfile={(given) => read(given).catch(report)}>
      {t("workshop-choose-sheet")}
    </FileButton>
  </div>
  {#if datesInDoubt}
    <div class="row">
      <b>{t("workshop-ask-dates")}</b>
      {#each ["day-first", "month-first"] as order (order)}
        <Button
          small
          kind={dates === order ? "primary" : undefined}
          aria-pressed={dates === order}
          onclick={() => ((dates = order), read().catch(report))}
        >
          {t("workshop-date-order", { order })}
        </Button>
      {/each}
    </div>
  {/if}
  {#if result?.pack}
    <Changes changes={result.changes} />
    <Problems problems={result.pack.notes} notes />
    <div class="row">
      <Button
        disabled={!result.changes.length}
        kind="primary"
        icon="check"
        onclick={() => accept().catch(report)}
      >
        {t("workshop-accept-import")}
      </Button>
      <Button onclick={() => (file = result = undefined)}>{t("page-cancel")}</Button>
    </div>
  {:else if result}
    <b>{t("workshop-nothing-imported")}</b>
    <Problems problems={result.problems} />
  {/if}
</section>

<section class="panel stack">
  <h2>{t("workshop-export-sheets")}</h2>
  <div class="row choices">
    <Segmented
      label={t("workshop-format")}
      options={[
        { value: "xlsx", label: "Excel (xlsx)" },
        { value: "csv", label: "CSV" },
      ]}
      bind:value={kind}
    />
    <Select
      label={t("workshop-sheet")}
      none={kind === "csv" ? undefined : t("workshop-everything")}
      options={sheets.map((value) => ({ value, label: term("section", value) }))}
      bind:value={() => sheet, (value) => (chosen = value)}
    />
  </div>
  <div class="row">
    <Button icon="download" onclick={() => exportSheets(true)}>{t("workshop-template")}</Button>
    <Button icon="download" onclick={() => exportSheets(false)}>{t("workshop-all-content")}</Button>
  </div>
</section>

<section class="panel stack">
  <h2>{t("workshop-pack-file")}</h2>
  <p class="muted">{t("workshop-pack-file-help")}</p>
  <div class="row">
    <Button icon="download" onclick={() => exportPack(pack).catch(report)}>
      {t("workshop-export-pack")}
    </Button>
    <Button icon="download" onclick={() => exportPack(pack, { whole: true }).catch(report)}>
      {t("workshop-export-whole")}
    </Button>
  </div>
</section>

<style>
  .choices {
    gap: 1rem;
    align-items: end;
  }
</style>
