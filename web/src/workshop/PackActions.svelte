<script lang="ts">
  import { api } from "$src/api/client";
  import { t } from "$src/lib/language.svelte";
  import { report } from "$src/lib/overlay.svelte";
  import { packs, type Pack } from "$src/lib/packs.svelte";
  import ShareLink from "$src/match/ShareLink.svelte";
  import { Button, Dialog } from "$src/ui";

  let { pack }: { pack: Pack } = $props();
  let sharing = $state(false);

  const setLink = (method: "PUT" | "DELETE") =>
    api(`/api/packs/${pack.id}/link`, { method }).then(packs.changed, report);
</script>

<Button small icon="play" href="#/new/{pack.game}?pack={pack.id}">{t("workshop-play")}</Button>
<Button small icon="flask" href="#/lab?pack={pack.id}">{t("workshop-to-lab")}</Button>
<Button small icon="link" onclick={() => (sharing = true)}>{t("packs-share")}</Button>

{#if sharing}
  <Dialog title={t("packs-share-title", { name: pack.name })} onclose={() => (sharing = false)}>
    {#if pack.share_code}
      <ShareLink
        label={t("packs-link")}
        help={t("packs-share-help")}
        hash="#/workshop/shared/{pack.share_code}"
      />
    {:else}
      <p>{t("packs-share-help")}</p>
    {/if}
    {#snippet actions()}
      <Button
        kind={pack.share_code ? "plain" : "primary"}
        onclick={() => setLink(pack.share_code ? "DELETE" : "PUT")}
      >
        {pack.share_code ? t("packs-stop-sharing") : t("packs-make-link")}
      </Button>
    {/snippet}
  </Dialog>
{/if}
