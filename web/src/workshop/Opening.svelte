<!-- Opens a pack, and again whenever the language changes or it is saved elsewhere. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { language, t } from "$src/lib/language.svelte";
  import type { Pack } from "$src/lib/packs.svelte";
  import { refusalOf, type Coded } from "$src/lib/refusal";
  import { Button, Refusal } from "$src/ui";
  import type { Problem } from "./api";
  import { drafts } from "./drafts";
  import { PackEditor, houseOf, openPack } from "./editor.svelte";
  import History from "./History.svelte";
  import { workshopOf, type Workshop } from "./kinds";
  import PackPage from "./PackPage.svelte";
  import Problems from "./Problems.svelte";

  let { stored }: { stored: Pack } = $props();
  const { id, game } = untrack(() => stored);

  let ready = $state.raw<{ editor: PackEditor; workshop: Workshop }>();
  let problems = $state.raw<Problem[]>([]);
  let refusal = $state.raw<Coded>();
  let spoken = "";
  const latest = $derived(stored.revision);
  // A form with changes keeps its revision, and saving it merges them with the newer one.
  const behind = $derived(!!ready && latest > ready.editor.revision && !ready.editor.unsaved);

  async function open() {
    refusal = undefined;
    try {
      const [opened, house, workshop] = await Promise.all([
        openPack(id),
        ready?.editor.today ?? houseOf(game),
        workshopOf(game),
        drafts.load(id),
      ]);
      problems = opened.problems ?? [];
      if (ready) ready.editor.show(opened);
      else if (opened.pack) {
        ready = { editor: new PackEditor(id, house, opened.pack, opened.revision), workshop };
      }
    } catch (error) {
      refusal = refusalOf(error);
    }
  }

  $effect(() => {
    const [speaking, needed] = [language.current, behind];
    void latest;
    untrack(() => {
      if (speaking !== spoken || needed || !ready) void open();
      spoken = speaking;
    });
  });
</script>

{#if ready}
  <PackPage {...ready} {stored} />
{:else}
  <h1>{stored.name}</h1>
  <Problems {problems} />
  {#if refusal}
    <div class="row">
      <Refusal {refusal} />
      <Button small icon="repeat" onclick={open}>{t("page-retry")}</Button>
    </div>
  {:else if problems.length}
    <History pack={stored} />
  {:else}
    <p class="muted" role="status">{t("page-loading")}</p>
  {/if}
{/if}
