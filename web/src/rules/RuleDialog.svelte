<!-- One rule, over whatever asked for it. -->
<script lang="ts">
  import { t } from "$src/lib/language.svelte";
  import { overlay } from "$src/lib/overlay.svelte";
  import { Dialog, Loading } from "$src/ui";
  import { findRule } from "./rulebooks";
  import Prose from "./Prose.svelte";

  let { id }: { id: string } = $props();
</script>

<Dialog title={t("page-rule", { rule: id })} onclose={() => (overlay.rule = null)}>
  <Loading from={() => findRule(id)}>
    {#snippet children(found)}
      {#if found}
        <h3>{found.title}</h3>
        <Prose parts={found.body} />
      {:else}
        <p>{t("page-rules-nothing")}</p>
      {/if}
    {/snippet}
  </Loading>
</Dialog>
