<!-- Somebody's pack, opened from its link. -->
<script lang="ts">
  import { api, request } from "$src/api/client";
  import type { Schemas } from "$src/api/types";
  import { download } from "$src/lib/download";
  import { t } from "$src/lib/language.svelte";
  import { report } from "$src/lib/overlay.svelte";
  import { packs } from "$src/lib/packs.svelte";
  import { go } from "$src/lib/router.svelte";
  import { pictureAddress } from "$src/packs/pictures";
  import { Button, Loading } from "$src/ui";
  import { changesInWords } from "./parts";
  import { slug } from "./words";

  type Shared = Schemas["SharedPack"];

  let { code: token }: { code: string } = $props();
  let copying = $state(false);

  async function copy({ text }: Shared) {
    copying = true;
    await packs.add({}, new Blob([text])).then(({ id }) => go(`#/workshop/${id}`), report);
    copying = false;
  }

  async function save({ name }: Shared) {
    const file = await request("/api/shared-pack/file", { token });
    download(`${slug(name)}.toml`, await file.blob());
  }
</script>

<Loading from={() => api<Shared>("/api/shared-pack", { token })}>
  {#snippet children(pack)}
    <h1>{pack.name}</h1>
    <section class="panel stack">
      <p>{t("packs-shared-with-you", { game: t(`${pack.game}-title`) })}</p>
      {#if pack.changes.count}
        <p class="muted">{t("packs-holds", { parts: changesInWords(pack.game, pack.changes) })}</p>
      {/if}
      {#if pack.pictures.length}
        <div class="row">
          {#each pack.pictures.slice(0, 12) as hash (hash)}
            <img src={pictureAddress(hash)} alt="" />
          {/each}
        </div>
      {/if}
      <div class="row">
        <Button kind="primary" icon="plus" disabled={copying} onclick={() => copy(pack)}>
          {t("packs-add-to-mine")}
        </Button>
        <Button icon="download" onclick={() => save(pack).catch(report)}>
          {t("workshop-export")}
        </Button>
      </div>
    </section>
  {/snippet}
</Loading>

<style>
  section {
    max-width: 46rem;
  }

  img {
    width: 4.5rem;
    height: 4.5rem;
    border-radius: var(--radius);
    object-fit: cover;
  }
</style>
