<!-- A pasted or uploaded list. The deck is replaced only if every line was understood. -->
<script lang="ts">
  import type { Schemas } from "$src/api/types";
  import { t } from "$src/lib/language.svelte";
  import { report } from "$src/lib/overlay.svelte";
  import { Button, Dialog, FileButton } from "$src/ui";
  import { ask, upload, type Problem } from "$src/workshop/api";
  import { useEditor } from "$src/workshop/editor.svelte";
  import Problems from "$src/workshop/Problems.svelte";
  import type { Deck } from "./entries";

  interface Props {
    ondeck: (deck: Deck, notes: Problem[]) => void;
    onclose: () => void;
  }

  let { ondeck, onclose }: Props = $props();
  const editor = useEditor();

  let text = $state("");
  let problems = $state.raw<Problem[]>([]);

  async function read(content: Blob, name: string) {
    const file = await upload(content, name);
    const found = await ask<Schemas["WorkshopDeck"]>("deck/read", editor.pack.document, { file });
    problems = found.problems;
    if (problems.length) return;
    ondeck(found.cards, found.notes);
    onclose();
  }
</script>

<Dialog title={t("kumite-workshop-deck-import")} {onclose}>
  <label class="field">
    <span>{t("kumite-workshop-deck-paste")}</span>
    <textarea
      rows="9"
      spellcheck="false"
      placeholder={t("kumite-workshop-deck-example")}
      bind:value={text}></textarea>
  </label>
  <Problems {problems} />
  {#snippet actions()}
    <FileButton accept="" onfile={(file) => read(file, file.name).catch(report)}>
      {t("workshop-choose-file")}
    </FileButton>
    <Button
      kind="primary"
      disabled={!text.trim()}
      onclick={() => read(new Blob([text]), "").catch(report)}
    >
      {t("kumite-workshop-deck-read")}
    </Button>
  {/snippet}
</Dialog>
