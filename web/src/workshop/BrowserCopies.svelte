<!-- Packs that the first release left in this browser, and that this player does not have. -->
<script lang="ts">
  import { download } from "$src/lib/download";
  import { t } from "$src/lib/language.svelte";
  import { report } from "$src/lib/overlay.svelte";
  import { packs } from "$src/lib/packs.svelte";
  import { randomId } from "$src/lib/storage";
  import { adopt, browserPacks, forgetBrowserPack, type BrowserPack } from "$src/packs/adoption";
  import { Button, Confirm } from "$src/ui";
  import { slug } from "./words";

  let deleting = $state.raw<BrowserPack>();
  const copies = $derived(packs.list ? browserPacks.value.filter(({ id }) => !packs.find(id)) : []);

  async function add(pack: BrowserPack) {
    // Another player may have it under its old id, and the two may become one when he signs in.
    await adopt(pack, randomId());
    forgetBrowserPack(pack.id);
    await packs.changed();
  }
</script>

{#if copies.length}
  <section class="panel stack">
    <p>{t("packs-browser-copies")}</p>
    {#each copies as pack (pack.id)}
      <div class="row">
        <b class="grow">{pack.name}</b>
        <Button small icon="plus" onclick={() => add(pack).catch(report)}>
          {t("packs-add-to-mine")}
        </Button>
        <Button
          small
          icon="download"
          label={t("workshop-export")}
          onclick={() => download(`${slug(pack.name)}.toml`, pack.text)}
        />
        <Button small icon="trash" label={t("workshop-delete")} onclick={() => (deleting = pack)} />
      </div>
    {/each}
  </section>
{/if}
{#if deleting}
  {const { id, name } = $derived(deleting)}
  <Confirm
    action={t("workshop-delete")}
    warning={t("packs-delete-browser-copy", { name })}
    onconfirm={() => forgetBrowserPack(id)}
    onclose={() => (deleting = undefined)}
  />
{/if}
