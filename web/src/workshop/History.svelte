<!-- A pack's revisions. Restoring one adds a revision, so it can be undone in the same way. -->
<script lang="ts">
  import { api } from "$src/api/client";
  import type { Schemas } from "$src/api/types";
  import { dateTime, t } from "$src/lib/language.svelte";
  import { notify, report } from "$src/lib/overlay.svelte";
  import { packs, type Pack } from "$src/lib/packs.svelte";
  import { randomId } from "$src/lib/storage";
  import { Button, Confirm } from "$src/ui";
  import { exportPack } from "./api";
  import { changesInWords } from "./parts";

  const PAGE = 50;

  let { pack }: { pack: Pack } = $props();
  let revisions = $state.raw<Schemas["PackRevision"][]>([]);
  let more = $state(false);
  let deleting = $state(false);
  const path = $derived(`/api/packs/${pack.id}/revisions`);
  const latest = $derived(pack.revision);

  async function load(before = latest + 1) {
    const page = await api<typeof revisions>(path, { query: { before } });
    revisions = [...revisions.filter(({ number }) => number >= before), ...page];
    more = page.length === PAGE;
  }

  async function restore(number: number) {
    const query = { base: latest, key: randomId() };
    await api(`${path}/${number}/restore`, { method: "POST", query })
      .then(() => notify({ code: "packs-restored", params: { number } }))
      .catch(report);
    await packs.changed();
  }

  async function deleteEarlier() {
    await api(path, { method: "DELETE" });
    await Promise.all([load(), packs.changed()]);
  }

  $effect(() => void load().catch(report));
</script>

<p class="muted">{t("packs-history-help")}</p>
<ol class="plain stack">
  {#each revisions as { number, saved, changes } (number)}
    <li class="panel row">
      <div class="grow">
        <b>{t("packs-revision", { number })}</b>
        <time class="muted small">{dateTime(saved * 1000)}</time>
        <p class="small">
          {changes.restored
            ? t("packs-restored", { number: changes.restored })
            : changesInWords(pack.game, changes)}
        </p>
      </div>
      {#if number === latest}
        <span class="chip gold">{t("packs-current")}</span>
      {:else}
        <Button small icon="undo" onclick={() => restore(number)}>{t("workshop-restore")}</Button>
      {/if}
      <Button
        small
        icon="download"
        label={t("workshop-export")}
        onclick={() => exportPack(pack, { revision: number }).catch(report)}
      />
    </li>
  {/each}
</ol>
<div class="row">
  {#if more}
    <Button onclick={() => load(revisions.at(-1)!.number).catch(report)}>
      {t("packs-earlier")}
    </Button>
  {/if}
  {#if revisions.length > 1}
    <Button small kind="quiet" icon="trash" onclick={() => (deleting = true)}>
      {t("packs-delete-earlier")}
    </Button>
  {/if}
</div>

{#if deleting}
  <Confirm
    action={t("packs-delete-earlier")}
    warning={t("packs-delete-earlier-warning")}
    onconfirm={() => deleteEarlier().catch(report)}
    onclose={() => (deleting = false)}
  />
{/if}

<style>
  ol {
    --gap: 0.5rem;
    max-width: 46rem;
  }

  time {
    display: inline-block;
  }

  .grow {
    flex-basis: 9rem;
    overflow-wrap: anywhere;
  }
</style>
