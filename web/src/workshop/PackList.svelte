<script lang="ts">
  import { dateTime, t } from "$src/lib/language.svelte";
  import { report } from "$src/lib/overlay.svelte";
  import { packs, type Pack } from "$src/lib/packs.svelte";
  import { go } from "$src/lib/router.svelte";
  import { Button, Confirm, FileButton, Refusal } from "$src/ui";
  import { exportPack, problemsOf, type Problem } from "./api";
  import BrowserCopies from "./BrowserCopies.svelte";
  import { GAMES } from "./kinds";
  import NameDialog from "./NameDialog.svelte";
  import PackActions from "./PackActions.svelte";
  import Problems from "./Problems.svelte";
  import Room from "./Room.svelte";

  let creating = $state<string>();
  let deleting = $state.raw<Pack>();
  let problems = $state.raw<Problem[]>([]);
  let busy = $state(false);

  async function add(adding: () => Promise<unknown>) {
    [problems, busy] = [[], true];
    await adding()
      .catch((error) => (problems = problemsOf(error)))
      .catch(report);
    busy = false;
  }

  async function create(game: string, name: string) {
    go(`#/workshop/${(await packs.add({ game, name })).id}`);
  }

  async function duplicate(pack: Pack) {
    const name = t("workshop-copy-of", { name: [...pack.name].slice(0, 50).join("") });
    await packs.add({ name }, new Blob([await packs.textOf(pack.id)]));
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
  <!-- Any file: iOS greys out those whose ending it does not know, such as .toml. -->
  <FileButton accept="" onfile={(file) => add(() => packs.add({ file: file.name }, file))}>
    {t("workshop-import-pack")}
  </FileButton>
</div>
<Problems {problems} />
{#if busy}<p class="muted" role="status">{t("page-loading")}</p>{/if}
<BrowserCopies />

{#if packs.failure}
  <div class="row">
    <Refusal refusal={packs.failure} />
    <Button small icon="repeat" onclick={packs.refresh}>{t("page-retry")}</Button>
  </div>
{:else if packs.all.length}
  <ul class="plain tiles">
    {#each packs.all as pack (pack.id)}
      <li class="panel stack">
        <div>
          <h2><a href="#/workshop/{pack.id}">{pack.name}</a></h2>
          <p class="muted small">
            {t(`${pack.game}-title`)} ·
            {dateTime(pack.updated * 1000)}
            {#if pack.share_code}<span class="chip">{t("packs-is-shared")}</span>{/if}
          </p>
        </div>
        <div class="row">
          <Button small icon="edit" href="#/workshop/{pack.id}">{t("workshop-edit")}</Button>
          <PackActions {pack} />
        </div>
        <div class="row">
          <Button small kind="quiet" icon="download" onclick={() => exportPack(pack).catch(report)}>
            {t("workshop-export")}
          </Button>
          <Button small kind="quiet" icon="copy" onclick={() => add(() => duplicate(pack))}>
            {t("workshop-duplicate")}
          </Button>
          <Button small kind="quiet" icon="trash" onclick={() => (deleting = pack)}>
            {t("workshop-delete")}
          </Button>
        </div>
      </li>
    {/each}
  </ul>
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

<Room />

{#if creating}
  {const game = $derived(creating)}
  <NameDialog
    title={t("workshop-new-pack", { game: t(`${game}-title`) })}
    name={t("workshop-my-pack", { game: t(`${game}-title`) })}
    onname={(name) => add(() => create(game, name))}
    onclose={() => (creating = undefined)}
  />
{/if}
{#if deleting}
  {const pack = $derived(deleting)}
  <Confirm
    action={t("workshop-delete")}
    warning={t("workshop-delete-pack", { name: pack.name })}
    onconfirm={() => packs.remove(pack.id).catch(report)}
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
