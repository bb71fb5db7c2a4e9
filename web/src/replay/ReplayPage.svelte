<!-- `#/replay/ID` and `#/review/ID` for one of the player's matches, `#/replay` for a record's file. -->
<script lang="ts">
  import { api } from "$src/api/client";
  import type { Schemas } from "$src/api/types";
  import { download } from "$src/lib/download";
  import { t } from "$src/lib/language.svelte";
  import { refusalOf, type Coded } from "$src/lib/refusal";
  import { route } from "$src/lib/router.svelte";
  import { downloadRecord, fetchMatch, matchPath, seatTokens } from "$src/lobby/seatTokens.svelte";
  import { withWholeDetails } from "$src/match/details";
  import DeadEnd from "$src/site/DeadEnd.svelte";
  import Site from "$src/site/Site.svelte";
  import { FileButton, Icon, Refusal } from "$src/ui";
  import { Analysis } from "./analysis.svelte";
  import Viewer from "./Viewer.svelte";

  const id = route.parts[1];
  let opened = $state.raw<{ file: File; replay: Schemas["Replay"] } | null>(null);
  let refusal = $state.raw<Coded | null>(null);

  async function open(file: File) {
    try {
      opened = { file, replay: await api<Schemas["Replay"]>("/api/records", { body: file }) };
    } catch (error) {
      refusal = refusalOf(error);
    }
  }

  function drop(event: DragEvent) {
    const file = event.dataTransfer?.files[0];
    if (id || !file) return;
    event.preventDefault();
    open(file);
  }
</script>

<svelte:window ondragover={(event) => !id && event.preventDefault()} ondrop={drop} />

{#if id}
  {#await fetchMatch(id).then(withWholeDetails) then match}
    {const token = seatTokens.tokenOf(id)!}
    <Viewer
      replay={match}
      analysis={match.status === "finished" ? new Analysis(matchPath(id), { token }) : undefined}
      seats={match.seats}
      back="#/match/{id}"
      ondownload={() => downloadRecord({ id, token }, match.game)}
    />
  {:catch error}
    <Site><DeadEnd refusal={refusalOf(error)} /></Site>
  {/await}
{:else if opened}
  {const { file, replay } = $derived(opened)}
  {#key replay}<Viewer
      {replay}
      analysis={new Analysis("/api/records", { body: file })}
      back="#/"
      ondownload={() => download(file.name, file)}
    />{/key}
{:else}
  <Site>
    <div class="page narrow">
      <h1>{t("page-open-record")}</h1>
      <div class="drop stack">
        <Icon name="play" size={40} />
        <p>{t("page-open-record-help")}</p>
        <FileButton kind="primary" accept=".json,application/json" onfile={open}>
          {t("page-choose-file")}
        </FileButton>
      </div>
      <Refusal {refusal} />
    </div>
  </Site>
{/if}

<style>
  .drop {
    justify-items: center;
    padding: 2.5rem 1rem;
    border: 2px dashed var(--line-strong);
    border-radius: var(--radius-large);
    text-align: center;
  }
</style>
