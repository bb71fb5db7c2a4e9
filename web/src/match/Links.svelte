<!-- The links that a seated player may hand out. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { api } from "$src/api/client";
  import type { Schemas } from "$src/api/types";
  import { t } from "$src/lib/language.svelte";
  import { report } from "$src/lib/overlay.svelte";
  import { onlyHere } from "$src/players/me.svelte";
  import { Button, Loading } from "$src/ui";
  import type { Match } from "./match.svelte";
  import ShareLink from "./ShareLink.svelte";

  let { match }: { match: Match } = $props();
  let code = $state("");

  const { id, token } = untrack(() => match);

  function transfer() {
    api<Schemas["Transfer"]>(match.path("/transfer"), { token, method: "POST" }).then(
      (made) => (code = made.code),
      report,
    );
  }
</script>

<Loading from={() => api<Schemas["Links"]>(match.path("/links"), { token })}>
  {#snippet children(links)}
    {#if links.invitation}
      <ShareLink
        label={t("page-link-invitation")}
        help={t("page-link-invitation-help")}
        hash="#/join/{id}/{links.invitation}"
        qr
      />
    {/if}
    <ShareLink
      label={t("page-link-spectator")}
      help={t("page-link-spectator-help")}
      hash="#/watch/{id}/{links.spectator}"
    />
    {#if code}
      <ShareLink
        label={t("page-link-transfer")}
        help={t("page-link-transfer-help")}
        hash="#/join/{id}/{code}"
        qr
      />
    {:else if !match.now.rated}
      <p><Button icon="link" onclick={transfer}>{t("page-link-transfer")}</Button></p>
    {/if}
    {#if onlyHere()}<p class="muted small">{t("page-link-loopback")}</p>{/if}
  {/snippet}
</Loading>
