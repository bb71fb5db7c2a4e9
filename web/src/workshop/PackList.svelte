<script lang="ts">
  import { download } from "$src/lib/download";
  import { language, t } from "$src/lib/language.svelte";
  import { report } from "$src/lib/overlay.svelte";
  import { packs, type Pack } from "$src/lib/packs.svelte";
  import { go } from "$src/lib/router.svelte";
  import { Button, Confirm, FileButton } from "$src/ui";
  import { ask, openPack, type Check, type PackDocument, type Problem } from "./api";
  import { drafts } from "./drafts";
  import { GAMES } from "./kinds";
  import NameDialog from "./NameDialog.svelte";
  import PackActions from "./PackActions.svelte";
  import Problems from "./Problems.svelte";
  import { slug } from "./words";

  let creating = $state<string>();
  let deleting = $state.raw<Pack>();
  let problems = $state.raw<Problem[]>([]);

  async function add(document: PackDocument, text = ""): Promise<Pack | undefined> {
    const check = await ask<Check>("check", document, { text });
    problems = check.problems;
    if (check.pack) {
      return packs.save({ game: document.game, name: document.name, text: check.pack.text });
    }
  }

  async function create(game: string, name: string) {
    const pack = await add({ format: 1, game, name });
    if (pack) go(`#/workshop/${pack.id}`);
  }

  async function read(content: Blob, name: string) {
    const opened = await openPack(content, name);
    problems = opened.problems;
    return opened;
  }

  async function importFile(file: File) {
    const { document, text } = await read(file, file.name);
    if (document) packs.save({ game: document.game, name: document.name, text });
  }

  async function duplicate(pack: Pack) {
    const { document, text } = await read(new Blob([pack.text]), pack.name);
    const name = t("workshop-copy-of", { name: [...pack.name].slice(0, 50).join("") });
    if (document) await add({ ...document, name }, text);
  }

  function remove({ id }: Pack) {
    packs.remove(id);
    drafts.forgetPack(id);
  }
</script>

<h1>{t("workshop-title")}</h1>
<p class="lead">{t("workshop-lead")}</p>

<div class="row starts">
  {#each GAMES as game (game)}
    <Button kind="primary" icon="plus" onclick={() => (creating = game)}>
      {t("workshop-new-pack", { game: t(`${game}-title`) })}
    </Button>
  {/each}
  <FileButton accept=".toml" onfile={(file) => importFile(file).catch(report)}>
    {t("workshop-import-pack")}
  </FileButton>
</div>
<Problems {problems} />

{#if packs.all.length}
  <ul class="plain tiles">
    {#each packs.all.toSorted((a, b) => b.updated - a.updated) as pack (pack.id)}
      <li class="panel stack">
        <div>
          <h2><a href="#/workshop/{pack.id}">{pack.name}</a></h2>
          <p class="muted small">
            {t(`${pack.game}-title`)} ·
            {new Date(pack.updated).toLocaleDateString(language.current, { dateStyle: "medium" })}
          </p>
        </div>
        <div class="row">
          <Button small icon="edit" href="#/workshop/{pack.id}">{t("workshop-edit")}</Button>
          <PackActions id={pack.id} game={pack.game} />
        </div>
        <div class="row">
          <Button
            small
            kind="quiet"
            icon="download"
            onclick={() => download(`${slug(pack.name)}.toml`, pack.text, "application/toml")}
          >
            {t("workshop-export")}
          </Button>
          <Button small kind="quiet" icon="copy" onclick={() => duplicate(pack).catch(report)}>
            {t("workshop-duplicate")}
          </Button>
          <Button small kind="quiet" icon="trash" onclick={() => (deleting = pack)}>
            {t("workshop-delete")}
          </Button>
        </div>
      </li>
    {/each}
  </ul>
  <p class="muted small">{t("workshop-kept-here")}</p>
{:else}
  <ul class="plain tiles">
    {#each ["own", "design", "print"] as use (use)}
      <li class="panel stack">
        <h2>{t("workshop-use-title", { use })}</h2>
        <p class="muted">{t("workshop-use-text", { use })}</p>
      </li>
    {/each}
  </ul>
{/if}

{#if creating}
  {const game = $derived(creating)}
  <NameDialog
    title={t("workshop-new-pack", { game: t(`${game}-title`) })}
    name={t("workshop-my-pack", { game: t(`${game}-title`) })}
    onname={(name) => create(game, name).catch(report)}
    onclose={() => (creating = undefined)}
  />
{/if}
{#if deleting}
  {const pack = $derived(deleting)}
  <Confirm
    action={t("workshop-delete")}
    warning={t("workshop-delete-pack", { name: pack.name })}
    onconfirm={() => remove(pack)}
    onclose={() => (deleting = undefined)}
  />
{/if}

<style>
  .lead {
    max-width: 46rem;
  }

  .tiles {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 20.5rem), 1fr));
    gap: 1rem;
  }

  h2 a {
    color: inherit;
    text-decoration: none;
  }

  @media (width < 36rem) {
    .starts {
      display: grid;
    }
  }
</style>
