<!-- Opens a stored pack, and again whenever the language changes or another tab saves it. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { language, t } from "$src/lib/language.svelte";
  import type { Pack } from "$src/lib/packs.svelte";
  import { refusalOf, type Coded } from "$src/lib/refusal";
  import { Button, Refusal } from "$src/ui";
  import { ask, openPack, type Check, type Problem } from "./api";
  import { PackEditor, houseOf } from "./editor.svelte";
  import { workshopOf, type Workshop } from "./kinds";
  import PackPage from "./PackPage.svelte";
  import Problems from "./Problems.svelte";

  let { stored }: { stored: Pack } = $props();

  let ready = $state.raw<{ editor: PackEditor; workshop: Workshop }>();
  let problems = $state.raw<Problem[]>([]);
  let refusal = $state.raw<Coded>();
  let spoken = "";
  const text = $derived(stored.text);

  async function open() {
    const wanted = text;
    refusal = undefined;
    try {
      const [opened, house, workshop] = await Promise.all([
        openPack(new Blob([wanted]), stored.name),
        houseOf(stored.game),
        workshopOf(stored.game),
      ]);
      problems = opened.problems;
      const check =
        opened.document && (await ask<Check>("check", opened.document, { write: false }));
      if (!check?.pack || wanted !== text) return;
      const pack = { ...check.pack, text: wanted };
      if (ready) ready.editor.pack = pack;
      else ready = { editor: new PackEditor(stored.id, house, pack), workshop };
    } catch (error) {
      refusal = refusalOf(error);
    }
  }

  $effect(() => {
    const [wanted, speaking] = [text, language.current];
    untrack(() => {
      if (speaking !== spoken || wanted !== ready?.editor.pack.text) void open();
      spoken = speaking;
    });
  });
</script>

{#if ready}
  <PackPage {...ready} />
{:else}
  <h1>{stored.name}</h1>
  <Problems {problems} />
  {#if refusal}
    <div class="row">
      <Refusal {refusal} />
      <Button small icon="repeat" onclick={open}>{t("page-retry")}</Button>
    </div>
  {:else if !problems.length}
    <p class="muted" role="status">{t("page-loading")}</p>
  {/if}
{/if}
